// Has Compose itself read examples/compose.yaml, which needs no engine.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const CACHE = 'cache/compose';

export function checkCompose() {
  const compose = resolve(CACHE, 'bin/docker-compose');
  if (!existsSync(compose)) {
    // An install that was cut short leaves a folder that micromamba refuses.
    rmSync(CACHE, { recursive: true, force: true });
    const from = ['--override-channels', '--channel', 'conda-forge', 'docker-compose'];
    spawnSync('micromamba', ['create', '--yes', '--quiet', '--prefix', resolve(CACHE), ...from], {
      stdio: 'inherit',
    });
  }
  if (!existsSync(compose)) {
    console.error(
      'micromamba is missing, or could not install Compose. If you have Docker, this is the same check:\n' +
        '  docker compose --file examples/compose.yaml config --quiet',
    );
    process.exit(1);
  }
  const args = ['--file', 'examples/compose.yaml', 'config', '--quiet'];
  if (spawnSync(compose, args, { stdio: 'inherit' }).status !== 0) process.exit(1);
  console.log('Compose accepts examples/compose.yaml.');
}
