import type { IncomingMessage } from 'node:http';

export type HeaderPairs = [name: string, value: string][];

/** These are about one connection, so a proxy doesn't pass them on (RFC 9110, section 7.6.1). Node has answered `Expect`. */
const HOP_BY_HOP =
  /^(connection|keep-alive|proxy-connection|proxy-authorization|te|trailer|upgrade|http2-settings|expect)$/i;

/** A message's headers with their order, case and repeats. `changes` rewrites some, by their names in lower case. */
export function passedOn(
  { rawHeaders }: IncomingMessage,
  changes: Record<string, (value: string) => string | undefined> = {},
): HeaderPairs {
  return rawHeaders.flatMap((name, index): HeaderPairs => {
    if (index % 2 === 1 || HOP_BY_HOP.test(name)) return [];
    const [key, sent = ''] = [name.toLowerCase(), rawHeaders[index + 1]];
    const value = Object.hasOwn(changes, key) ? changes[key]?.(sent) : sent;
    return value === undefined ? [] : [[name, value]];
  });
}

/** An absolute URL on the target's origin, moved to the proxy's. Any other text is returned as it is. */
export function throughProxy(address: string, target: URL, proxyOrigin: string): string {
  if (!/^(https?:)?\/\//i.test(address) || !URL.canParse(address, target)) return address;
  const { origin, pathname, search, hash } = new URL(address, target);
  return origin === target.origin ? proxyOrigin + pathname + search + hash : address;
}
