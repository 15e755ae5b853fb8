import type { Args } from '../args/read-args';

const USAGE =
  'Name a file and then the server: wirewalk record --out <file> -- <server command>, or wirewalk record --out <file> <url>';

/** Records a stdio server or an HTTP one. A host waits for the first to start, so it doesn't load the proxy. */
export async function record(
  { values, positionals: [address, ...extra] }: Args<'record'>,
  command: string[],
): Promise<void> {
  const { out, port, 'keep-credentials': keepCredentials } = values;
  if (!out || extra.length > 0 || !address === !command[0]) throw new Error(USAGE);
  if (!address) {
    if (port !== undefined || keepCredentials)
      throw new Error('--port and --keep-credentials work only with a URL.');
    return (await import('./record-stdio')).recordStdio(out, command);
  }
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new Error(`The URL must start with http:// or https://. ${USAGE}`);
  return (await import('./record-http')).recordHttp(out, new URL(address), { port, keepCredentials });
}
