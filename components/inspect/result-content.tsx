import type { ReactNode } from 'react';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { count, tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { formatBytes } from '@/lib/trace/units';

/** Laying out more than these would hold up the page. Copy JSON gives everything. */
const MAX_CHARS = 10_000;
const MAX_BLOCKS = 20;

const LABEL = 'text-xs/5 [overflow-wrap:anywhere] text-quiet';

const textOr = (value: unknown): string => (typeof value === 'string' ? value : '');
const labelOf = (...parts: unknown[]): string => parts.map(textOr).filter(Boolean).join(' · ');

function Text({ text }: { text: string }): ReactNode {
  return (
    <>
      <pre className="wire text-ui/5.5">{text.slice(0, MAX_CHARS)}</pre>
      {text.length > MAX_CHARS && (
        <p className={LABEL}>Copy the JSON to get the other {count(text.length - MAX_CHARS, 'character')}.</p>
      )}
    </>
  );
}

function Json({ value }: { value: unknown }): ReactNode {
  return <Text text={JSON.stringify(value, null, 2)} />;
}

/** An `img` or `audio` runs no script and, from a `data:` address, fetches nothing. */
function Media({ type, base64 }: { type: string; base64: string }): ReactNode {
  const [, kind] = /^(image|audio)\/[\w.+-]+$/.exec(type) ?? [];
  const src = `data:${type};base64,${base64}`;
  if (kind === 'image')
    return <img src={src} alt="The image that the server sent" className="max-h-72 rounded border" />;
  if (kind === 'audio') return <audio src={src} controls className="w-full" />;
  return (
    <p className={LABEL}>{formatBytes(Math.floor(base64.replace(/=+$/, '').length * 0.75))} of binary data</p>
  );
}

/** A tool's content block, a resource's contents or a prompt's message. The server may have sent anything. */
function Block({ block }: { block: unknown }): ReactNode {
  const { role, content = block } = fieldsOf(block);
  const { resource = content } = fieldsOf(content);
  const { type, text, uri, name, mimeType, data, blob = data } = fieldsOf(resource);
  const label = labelOf(role, name, uri, mimeType);
  return (
    <div>
      {label && <p className={LABEL}>{label}</p>}
      {typeof text === 'string' ? (
        <Text text={text} />
      ) : typeof blob === 'string' ? (
        <Media type={textOr(mimeType)} base64={blob} />
      ) : (
        type !== 'resource_link' && <Json value={block} />
      )}
    </div>
  );
}

/** A result as a person would read it. Its envelope is on the wire. */
export function ResultContent({ result }: { result: JsonObject }): ReactNode {
  const { content, contents, messages, structuredContent } = result;
  const list = [content, contents, messages].find(Array.isArray);
  if (!list) return <Json value={result} />;
  // A server should repeat its structured content as text, and once is enough here.
  const isRepeat = (block: unknown): boolean =>
    structuredContent !== undefined &&
    isObject(block) &&
    JSON.stringify(tryParse(textOr(block.text))) === JSON.stringify(structuredContent);
  const blocks = list.slice(0, MAX_BLOCKS).filter((block) => !isRepeat(block));
  return (
    <>
      {blocks.map((block, index) => (
        <Block key={index} block={block} />
      ))}
      {list.length > MAX_BLOCKS && (
        <p className={LABEL}>Copy the JSON to get the other {count(list.length - MAX_BLOCKS, 'part')}.</p>
      )}
      {structuredContent !== undefined && (
        <div>
          <p className={LABEL}>Structured content</p>
          <Json value={structuredContent} />
        </div>
      )}
      {list.length === 0 && structuredContent === undefined && <p className={LABEL}>The result is empty.</p>}
    </>
  );
}
