import { spawnSync } from 'node:child_process';

const ENTER = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];

/**
 * The words to put before a command so that it runs in a network namespace with only loopback,
 * or nothing where there can be none. Root needs no user namespace; anyone else does.
 */
export function findLoopbackOnly() {
  if (process.platform !== 'linux') return undefined;
  return [['--net'], ['--net', '--map-root-user']]
    .map((flags) => ['unshare', ...flags, ...ENTER])
    .find(([program, ...args]) => spawnSync(program, [...args, 'true']).status === 0);
}
