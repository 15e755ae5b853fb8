import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Playback } from '@/components/player/playback/playback';
import { traceSource } from '@/components/player/sources/trace-source';
import type { Poster } from '@/lib/sim/poster';
import { Reel } from '@/lib/sim/reel';
import { shorten } from '@/lib/trace/describe';
import { readTraceFile } from '@/lib/trace/read';
import { fetchFile } from '../fetch-file';
import type { Fetched, HostFiles } from '../messages';

function readReel(url: string, fetched: Fetched): Reel {
  try {
    if ('problem' in fetched) throw new Error(fetched.problem);
    const { trace, ...extras } = readTraceFile(legacyHookDecode(new Uint8Array(fetched.bytes)));
    return new Reel(trace, undefined, extras);
  } catch (cause) {
    throw new Error(
      `The trace ${JSON.stringify(shorten(url))} cannot be shown. ${(cause as Error).message} To make a trace, use a demo’s Share button or “wirewalk run”.`,
      { cause },
    );
  }
}

/** The element fetches a trace for its frame. A plain frame does that itself. */
export async function openTrace(
  url: string,
  fromHost: Promise<HostFiles> | undefined,
  arrange: (poster: Poster, times?: ArrayLike<number>) => Poster,
): Promise<Playback> {
  const reel = readReel(url, (await fromHost)?.fetched ?? (await fetchFile(url)));
  const { poster, times } = reel.start('A recorded trace');
  return new Playback(traceSource({ poster: arrange(poster, times), times }, (ms) => reel.excerptAt(ms)));
}
