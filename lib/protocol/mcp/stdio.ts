import { sleep, type Clock } from '../clock';
import { splitLines, type Process, type Program, type Spawn } from '../process';
import type { OpenTransport } from './client/transport';
import { McpConnection } from './server/connection';
import type { McpServer } from './server/server';

// One message a line: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio

const DEFAULT_GRACE_MS = 2000;

/** Starts the server as a process of its own. To end it: close stdin, wait, SIGTERM, wait, SIGKILL. */
export function stdioTransport(spawn: Spawn, clock: Clock, graceMs = DEFAULT_GRACE_MS): OpenTransport {
  return ({ receive, closed }) => {
    const exited = new AbortController();
    const child: Process = spawn({
      stdout: splitLines(receive),
      exit(how) {
        exited.abort();
        closed(`The server’s process ended (${how}).`);
      },
    });
    return {
      send: (text) => child.write(`${text}\n`),
      async close() {
        if (exited.signal.aborted) return;
        child.endInput();
        for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
          await sleep(clock, graceMs, exited.signal).catch(() => {});
          if (!exited.signal.aborted) child.kill(signal);
        }
      },
    };
  };
}

/** The server as a program. When stdin ends it stops listening, gives running calls a moment, and exits. */
export function stdioServer(server: McpServer): Program {
  return ({ stdout, exit }) => {
    const connection = new McpConnection(server, (text) => stdout(`${text}\n`));
    const running = new Set<Promise<void>>();
    const held: string[] = [];
    let pause: Promise<void> | undefined;
    const serve = (line: string): void => {
      const work = connection.receive(line).finally(() => running.delete(work));
      running.add(work);
    };
    // No call can finish while a chunk is being read, so they get a turn before any request is refused.
    const take = (line: string): void => {
      if (!pause && !connection.full) return serve(line);
      held.push(line);
      pause ??= sleep(server.options.clock, 0).then(() => {
        pause = undefined;
        held.splice(0).forEach(connection.full ? serve : take);
      });
    };
    const stdin = splitLines(take);
    return {
      stdin,
      async endOfInput() {
        stdin('\n');
        while (pause) await pause;
        connection.endSubscriptions();
        const patience = new AbortController();
        await Promise.race([
          Promise.all(running),
          sleep(server.options.clock, DEFAULT_GRACE_MS * 0.9, patience.signal),
        ]);
        patience.abort();
        connection.close();
        exit(0);
      },
      stop: () => connection.close(),
    };
  };
}
