import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Playback } from '@/components/player/playback/playback';
import { fileSource } from '@/components/player/sources/trace-source';
import type { Poster } from '@/lib/sim/poster';
import { shorten } from '@/lib/trace/describe';
import { readTraceFile } from '@/lib/trace/read';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { Fetched } from '../messages';

export interface IncomingTrace {
  url: string;
  file: Promise<Fetched>;
}

function read(url: string, fetched: Fetched): TraceFile {
  try {
    if ('problem' in fetched) throw new Error(fetched.problem);
    return readTraceFile(legacyHookDecode(new Uint8Array(fetched.bytes)));
  } catch (cause) {
    throw new Error(
      `The trace ${JSON.stringify(shorten(url))} cannot be shown. ${(cause as Error).message} To make a trace, use “wirewalk story”, a demo’s Share button or “wirewalk run”.`,
      { cause },
    );
  }
}

export async function openTrace(
  { url, file }: IncomingTrace,
  arrange: (poster: Poster, times?: ArrayLike<number>) => Poster,
): Promise<Playback> {
  return new Playback(fileSource(read(url, await file), 'A recorded trace', arrange));
}
