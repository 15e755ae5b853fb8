import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Poster } from '@/lib/sim/poster';
import { posterOfTrace } from '@/lib/sim/trace-poster';
import { shorten } from '@/lib/trace/describe';
import { readTrace } from '@/lib/trace/read';
import { fetchTrace } from '../fetch-trace';
import type { Fetched } from '../messages';

/** The element fetches a trace for its frame. A plain frame does that itself. */
export async function openTrace(url: string, fromHost: Promise<Fetched> | undefined): Promise<Poster> {
  const fetched = await (fromHost ?? fetchTrace(url));
  try {
    if ('problem' in fetched) throw new Error(fetched.problem);
    return posterOfTrace(readTrace(legacyHookDecode(new Uint8Array(fetched.bytes))), 'A recorded trace');
  } catch (cause) {
    throw new Error(
      `The trace ${JSON.stringify(shorten(url))} cannot be shown. ${(cause as Error).message} A trace is what Share exports, or “wirewalk run” prints.`,
      { cause },
    );
  }
}
