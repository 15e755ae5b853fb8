// What a name, be it a header's, a JSON key, a parameter or a flag, says of its value.

export interface Meaning {
  kind: string;
  /** The name has innocent uses too, so the value must also look random. */
  doubtful?: true;
}

/** Each is tried on the name's words, in lower case and joined by spaces. The first that fits decides. */
const MEANINGS: [RegExp, Meaning | undefined][] = [
  [/(progress|page|next|continuation|pagination|cursor|sync|cancellation|max|per|stop) ?token$/, undefined],
  [/\b(public|publishable|primary|foreign|sort|partition|cache|idempotency) key$/, undefined],
  [/\bauthorization$/, { kind: 'authorization' }],
  [/\bset cookie$/, { kind: 'set-cookie' }],
  [/\bcookies?$/, { kind: 'cookie' }],
  [/^request state$/, { kind: 'request state' }],
  [/sess(ion)? ?id$/, { kind: 'session id' }],
  [/(password|passwd|passphrase|passcode|\bpwd|\bpass|\bpin|\botp)s?$/, { kind: 'password' }],
  [/\bprivate key( pem)?$/, { kind: 'private key' }],
  [
    /(api|access|secret|auth|account|app|client|encryption|licen[cs]e|master|role|service|session|shared|signing|subscription) ?keys?( id| base)?$/,
    { kind: 'API key' },
  ],
  [/(token|\b(access|api|auth|refresh) tokens|\bjwt|\bbearer|\bpat)$/, { kind: 'token' }],
  [
    /(secrets?|credentials?|\bdsn|\bconnection string|\b(auth|authorization|device) code|\bcode verifier|\bclient assertion)$/,
    { kind: 'secret' },
  ],
  [/\b(session|sid)$/, { kind: 'session id', doubtful: true }],
  [/\b(key|auth|sig|signature)$/, { kind: 'secret', doubtful: true }],
];

const MAX_NAME_CHARS = 100;
const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, Meaning | null>();

export function meaningOf(name: string): Meaning | undefined {
  const known = remembered.get(name);
  if (known !== undefined) return known ?? undefined;
  if (name.length > MAX_NAME_CHARS) return undefined;
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  // `PWD` is the working folder, and `STRIPE_KEY` is no key of a table.
  let meaning = name === 'PWD' ? undefined : MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
  if (meaning?.doubtful && /^[A-Z\d_]+_KEY$/.test(name)) meaning = { kind: 'API key' };
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(name, meaning ?? null);
  return meaning;
}

/** The keys and headers whose values the protocol itself reads. */
const STRUCTURAL =
  /^(jsonrpc|id|code|(mcp-)?method|type|required|role|action|mode|level|resultType|cacheScope|ttlMs|mimeType|progress|total|(next)?cursor|accept|content-(type|length)|x-mcp-header)$/i;

export function isStructural(name: string): boolean {
  return STRUCTURAL.test(name);
}

/** Variables that say how a server was run and hold no secret. A home folder in one is still found. */
export function isHarmlessVariable(name: string): boolean {
  return /^(\w*(PATH|DIR|HOME|LEVEL|PORT|VERSION)|(OLD)?PWD|SHELL|TERM|LANG|LC_\w+|TZ|NODE_ENV|DEBUG|TE?MP|(LOCAL)?APPDATA|USERPROFILE)$/i.test(
    name.slice(-MAX_NAME_CHARS),
  );
}
