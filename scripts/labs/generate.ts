import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dataScript } from '@/components/ui/load-script';
import type { Lab } from '@/labs/runtime/define-lab';
import { filesOf, TRACKS, type LabInfo } from '@/lib/exercise/lab';
import { bundleRuntime } from './bundle-runtime';
import { readLab } from './read-lab';
import { readProjectKit } from './read-project-kit';
import { runInNode } from './run-in-node';

const RUNTIME = 'public/lab-runtime';

/** Every lab in the order of the course, with what its starting files do. */
async function describeLabs(labs: Record<string, Lab>): Promise<LabInfo[]> {
  const tracks: unknown[] = Object.keys(TRACKS);
  const read = Object.entries(labs)
    .map(([id, lab]) => ({ lab, info: readLab(id, lab) }))
    .sort(
      ({ info: a }, { info: b }) => tracks.indexOf(a.track) - tracks.indexOf(b.track) || a.place - b.place,
    );
  const infos: LabInfo[] = [];
  for (const { lab, info } of read)
    infos.push({ ...info, opening: await runInNode(lab, { files: filesOf(info, 'start') }) });
  return infos;
}

export async function generate(labs: Record<string, Lab>): Promise<void> {
  const infos = await describeLabs(labs);
  rmSync(RUNTIME, { recursive: true, force: true });
  mkdirSync(RUNTIME, { recursive: true });
  for (const [name, text] of await bundleRuntime(infos))
    writeFileSync(`${RUNTIME}/${name}.js`, dataScript(text));
  writeFileSync(`${RUNTIME}/project-kit.js`, dataScript(readProjectKit()));
  writeFileSync('dist/labs.json', JSON.stringify(infos));
}
