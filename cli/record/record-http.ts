import type { RequestListener } from 'node:http';
import { count } from '@/lib/trace/describe';
import { listen, portOf } from '../serve/listen';
import { onOutputError, print } from '../terminal/output';
import { Credentials } from './proxy/credentials';
import { RecordingProxy } from './proxy/recording-proxy';
import { RecordingFile, tell } from './recording-file';

const STOPPING = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Runs a recording proxy for one server, until a signal stops it. */
export async function recordHttp(
  out: string,
  target: URL,
  { port = '0', keepCredentials = false }: { port?: string; keepCredentials?: boolean },
): Promise<void> {
  if (target.username || target.password)
    throw new Error('Give credentials in the host’s config, not in the URL. The proxy passes them on.');
  // The port comes first, so that a port in use leaves no empty recording behind.
  let forward: RequestListener | undefined = undefined;
  const server = await listen((request, response) => forward?.(request, response), portOf(port), '127.0.0.1');
  const credentials = new Credentials(keepCredentials);
  const path = target.pathname + target.search;
  let file: RecordingFile;
  try {
    file = new RecordingFile(
      out,
      { version: 2, url: target.origin + credentials.hideInUrl(path) },
      (problem) => {
        if (!forward) throw new Error(problem);
        tell(`${problem} The proxy keeps running, but nothing more is recorded. What was recorded is kept.`);
      },
    );
  } catch (error) {
    server.stop();
    throw error;
  }
  const proxy = new RecordingProxy({ target, origin: server.origin, file, credentials, tell });
  forward = proxy.forward;

  for (const signal of STOPPING)
    process.on(signal, () => {
      proxy.flush();
      file.add([{ stopped: signal }]);
      tell(
        file.isOpen
          ? `Recorded ${count(proxy.requests, 'request')}. Next, run: wirewalk check ${file.path}`
          : `${file.path} has only the first part of the traffic.`,
      );
      process.exit(file.isOpen ? 0 : 1);
    });
  process.stdout.on('error', onOutputError);
  await print(
    `The recording proxy is at ${server.origin}${path}\nPut that URL in your host’s config. The traffic is written to ${file.path}. Press Ctrl+C to stop.\n`,
  );
}
