import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import spawn from 'cross-spawn';
import { howEnded, piecesOf, type Stream } from '@/lib/diagnose/import/recording-format';
import { exitForLostOutput, readerLeft } from '../terminal/output';
import { RecordingFile, tell } from './recording-file';
import { whyNotStarted } from '../terminal/system-error';

/** On Windows, sending any signal kills outright, and Ctrl+C reaches the server by itself. */
const FORWARDED: NodeJS.Signals[] =
  process.platform === 'win32' ? [] : ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'];
/** A process that the server left behind may hold its pipes open. After the server's end, this much silence is their end. */
const QUIET_MS = 250;

/** Passes bytes on as they are, at the reader's pace. Only the copy in the file is decoded. */
function tap(from: Readable, to: Writable, stream: Stream, file: RecordingFile): void {
  const decoder = new StringDecoder('utf8');
  const note = (chunk: string): void => file.add(piecesOf(chunk).map((text) => ({ stream, text })));
  from.on('data', (bytes: Buffer) => note(decoder.write(bytes))).on('end', () => note(decoder.end()));
  from.pipe(to, { end: false });
  // The reader has gone, which the writer must find out as it would have without us.
  to.on('error', () => from.destroy());
  from.on('error', () => {});
}

function flushed(stream: Writable): Promise<unknown> {
  return new Promise((resolve) => (stream.writableLength > 0 ? stream.write('', resolve) : resolve(null)));
}

function drained(from: Readable): Promise<unknown> {
  return new Promise((resolve) => {
    if (from.closed) return resolve(null);
    const quiet = setInterval(() => from.isPaused() || resolve(null), QUIET_MS);
    from.on('data', () => quiet.refresh()).on('resume', () => quiet.refresh());
    from.on('close', resolve);
  });
}

/** Ends as the server did. */
function leave(code: number | null, signal: NodeJS.Signals | null): void {
  if (signal) {
    // Node ignores some signals, and SIGUSR1 starts its debugger, until a last listener is removed.
    if (signal !== 'SIGKILL') process.on(signal, () => {}).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(signal ? 128 + constants.signals[signal] : code);
}

function failToStart(program: string, error: NodeJS.ErrnoException, file: RecordingFile): void {
  file.add([{ failed: error.message }]);
  tell(whyNotStarted(program, error));
  // As a shell would.
  void flushed(process.stderr).then(() => process.exit(error.code === 'ENOENT' ? 127 : 126));
}

/** Runs a stdio server as if nothing stood between it and its host, and writes down what passes. */
export async function recordStdio(out: string, command: string[]): Promise<void> {
  const [program = '', ...rest] = command;
  const file = new RecordingFile(out, { version: 1, command, parent: process.ppid }, (problem) =>
    tell(`${problem} The server keeps running, but nothing more is recorded.`),
  );
  let child: ChildProcessWithoutNullStreams | undefined;
  let ending: Parameters<typeof leave> | undefined;
  for (const signal of FORWARDED)
    process.on(signal, () => {
      if (ending) return leave(...ending);
      file.add([{ host: signal }]);
      child?.kill(signal);
    });
  try {
    // Some failures are thrown, and some emitted.
    child = spawn(program, rest, { windowsHide: true });
    await once(child, 'spawn');
  } catch (error) {
    return failToStart(program, error as NodeJS.ErrnoException, file);
  }
  // Windows tells of a missing command only after it has started a shell to look for it.
  child.on('error', (error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? failToStart(program, error, file) : tell(error.message),
  );
  const { stdin, stdout, stderr } = child;

  tap(process.stdin, stdin, 'stdin', file);
  tap(stdout, process.stdout, 'stdout', file);
  tap(stderr, process.stderr, 'stderr', file);
  process.stdout.on('error', (error) => {
    if (readerLeft(error)) return;
    child.kill();
    exitForLostOutput(error);
  });
  process.stdin.on('end', () => {
    file.add([{ host: 'end of stdin' }]);
    stdin.end();
  });
  // A server may close its output and live on, and Node has no other way to close its own.
  stdout.on('end', () => void flushed(process.stdout).then(() => closeSync(1)));

  child.on('exit', async (code, signal) => {
    ending = [code, signal];
    await Promise.all([stdout, stderr].map(drained));
    file.add([{ ended: howEnded(code, signal) }]);
    await Promise.all([process.stdout, process.stderr].map(flushed));
    leave(code, signal);
  });
}
