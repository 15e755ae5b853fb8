// The code that a share link carries: `1.` and then JSON, deflated (its checksum catches damage) and in Base64url.
import { fromBase64, toBase64 } from '../protocol/base64';
import { readUpTo } from '../protocol/limits';

const LINK_VERSION = 1;
/** Browsers refuse much longer addresses. */
const MAX_CODE_CHARS = 500_000;

export const DAMAGED_LINK =
  'This link is damaged, perhaps cut short when it was copied. Try copying the whole link again.';

/** Gives nothing if the value doesn't fit in a link. */
export async function packLink(value: unknown, maxJsonBytes: number): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(value)]);
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
  );
  const base64 = toBase64(bytes);
  if (json.size > maxJsonBytes || base64.length > MAX_CODE_CHARS) return undefined;
  return `${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Gives `null` if the code is damaged, or inflates to more than `maxJsonBytes`. It throws for a newer format. */
export async function unpackLink(link: string, maxJsonBytes: number): Promise<unknown> {
  const [, version, code = ''] = /^(\d+)\.([\w-]*)/.exec(link) ?? [];
  if (Number(version) > LINK_VERSION) throw new Error('This link was made by a newer Wirewalk.');
  try {
    const bytes = fromBase64(code.replaceAll('-', '+').replaceAll('_', '/'));
    const json = await readUpTo(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')),
      maxJsonBytes,
    );
    return json ? JSON.parse(await json.text()) : null;
  } catch {
    return null;
  }
}
