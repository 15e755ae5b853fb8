import { howEnded, piecesOf, spawnText } from '@/lib/diagnose/import/recording-format';
import type { Spawn } from '@/lib/protocol/process';
import { whyNotStarted } from '../terminal/system-error';
import { childFor } from './child';
import type { Tap } from './tap';

/** Starts a real server, recorded. */
export function tappedSpawn(command: string[], tap: Tap, stop: AbortController): Spawn {
  return (events) => {
    tap.spawn(spawnText(command));
    const child = childFor(command);
    child.listen({
      error: (error) => stop.abort(new Error(whyNotStarted(command[0] ?? '', error), { cause: error })),
      close(code, signal) {
        const text = howEnded(code, signal);
        tap.flushStderr();
        tap.send('server', { part: 'signal', text });
        events.exit(text);
      },
      stderr: (text) => tap.stderr(text),
      stdout(text) {
        for (const line of piecesOf(text)) tap.send('server', { part: 'data', stream: 'stdout', text: line });
        // Nobody waits for an answer now, and parsing the rest of a flood would only delay the report.
        if (!stop.signal.aborted) events.stdout(text);
      },
    });
    return {
      write(text) {
        tap.send('client', { part: 'data', stream: 'stdin', text });
        child.stdin.write(text);
      },
      endInput() {
        tap.send('client', { part: 'signal', text: 'end of stdin' });
        child.stdin.end();
      },
      kill: child.kill,
    };
  };
}
