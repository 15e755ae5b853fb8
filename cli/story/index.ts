import { setImmediate as nextTurn } from 'node:timers/promises';
import { readServerStory } from '@/lib/sim/server-story/read';
import type { Args } from '../args/read-args';
import { withSignIn } from '../connect/sign-in/flags';
import { exitOnSignals } from '../connect/signals';
import { targetOf, timeoutMsOf } from '../connect/target';
import { warmUpTrace } from '../connect/warm-up';
import { printableLines } from '../terminal/printable';
import type { Outcome } from '../terminal/report';
import { openCaller } from './caller';
import { checkWritable, readSaved, readText } from './files';
import { Player } from './player';
import { Recording } from './recording';
import { loadAddStill } from './still';

const MAX_TIMEOUT_S = 3600;
const USAGE = 'wirewalk story <file.yaml> --out <file.json>';

/** Plays an author's story against their server, and writes or checks its figure. */
export async function story({ values, positionals }: Args<'story'>, command: string[]): Promise<Outcome> {
  const [file, ...address] = positionals;
  const { out } = values;
  if (!file || /^https?:\/\//i.test(file)) throw new Error(`Name the story first: ${USAGE} <url>`);
  if (!out) throw new Error(`Name the file to write or check with --out: ${USAGE} <url>`);
  if (/\.(svg|html?)$/i.test(out))
    throw new Error(
      `A story is written as JSON. Use --out story.json, and then run: wirewalk render story.json --out ${out}`,
    );
  const target = withSignIn(targetOf(address, command, values.header ?? [], USAGE), values);
  const timeoutMs = timeoutMsOf(values.timeout, MAX_TIMEOUT_S);
  const { story, problems, warnings, placeOf } = readServerStory(file, readText(file));
  if (!story) throw new Error(problems.join('\n'));
  const saved = values.check ? readSaved(out) : void checkWritable(out);
  if (warnings.length > 0) process.stderr.write(printableLines(warnings));

  const recording = new Recording({
    transport: 'url' in target ? 'http' : 'stdio',
    protocol: story.protocol ?? 'mcp',
  });
  const player = new Player(story, recording);
  const opening = openCaller(story, target, {
    timeoutMs,
    tap: recording.tap,
    ask: player.ask,
    sameOrigin: true,
  });
  // The redactor loads while the server starts.
  const [{ Run }, { redact }] = await Promise.all([import('./run'), import('./redact')]);
  if ('command' in target) redact(warmUpTrace(), target);
  const run = new Run({ story, target, out, placeOf, recording, player });
  const finish = saved ? run.check.bind(run, saved) : run.write.bind(run, loadAddStill());
  const interrupted = (): void =>
    void process.stderr.write(printableLines(['wirewalk: The story was interrupted.', ...run.keep()]));
  exitOnSignals();
  process.once('exit', interrupted);

  const caller = await opening;
  const failure = caller.failure ?? (await player.play(caller));
  recording.tap.finish();
  process.off('exit', interrupted);
  const closing = caller.close();
  await nextTurn();
  if (failure) return { ...run.fail(failure, caller, saved), closing };
  return { ...(await finish(caller.server)), closing };
}
