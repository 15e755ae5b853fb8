import { readUpTo } from '@/lib/protocol/limits';
import type { Fetched } from './messages';

const MAX_FILE_MB = 20;

/** It never rejects. The element calls it, so that a file beside the host's page needs no CORS. */
export async function fetchFile(url: string): Promise<Fetched> {
  const stop = new AbortController();
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) return { problem: `Its server answered ${response.status}.` };
    const file = await readUpTo(response.body ?? new Blob().stream(), MAX_FILE_MB * 1e6);
    return file
      ? { bytes: await file.arrayBuffer() }
      : { problem: `It is over the limit of ${MAX_FILE_MB} MB.` };
  } catch {
    return {
      problem:
        'It could not be fetched. Check the URL. If the file is on another origin, or the page is sandboxed, the file’s server must send Access-Control-Allow-Origin.',
    };
  } finally {
    stop.abort();
  }
}
