import type { Http } from '@/lib/protocol/http';

/** Our clients' `Http` on a `fetch`, so that they can be tried against servers that we did not write. */
export function overFetch(origin: string, fetcher: (request: Request) => Promise<Response> = fetch): Http {
  return async ({ url, ...init }) => {
    const response = await fetcher(new Request(origin + url, init));
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: response.body?.pipeThrough(new TextDecoderStream()) ?? '',
    };
  };
}
