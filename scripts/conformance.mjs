// The official MCP suite against our engine. With the packages installed, this file can be run by itself.
import { spawnSync } from 'node:child_process';
import { realpathSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { findLoopbackOnly } from './loopback-only.mjs';
import { findNewerNode } from './newer-node.mjs';

const NO_NAMESPACE =
  'The client scenarios were not run. They listen on every interface, so they need a network namespace\n' +
  'with only loopback, and none could be made. That takes Linux, "unshare" (util-linux), "ip" (iproute2),\n' +
  'and either root or unprivileged user namespaces.';

function succeeds([program, ...args]) {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

export async function checkConformance() {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const node = findNewerNode();
  rmSync('dist/conformance', { recursive: true, force: true });
  for (const name of ['judge-server', 'judge-client', 'client'])
    await bundle(`conformance/suite/${name}.ts`, `dist/conformance/${name}.js`);

  const server = succeeds([node, 'dist/conformance/judge-server.js']);
  const loopbackOnly = findLoopbackOnly();
  if (!loopbackOnly) console.error(NO_NAMESPACE);
  const client = loopbackOnly && succeeds([...loopbackOnly, node, 'dist/conformance/judge-client.js']);
  if (!server || !client) process.exit(1);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await checkConformance();
