import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { specLink } from '@/lib/protocol/specs';
import { describe, isJsonRpc } from '@/lib/trace/describe';
import type { History, Message } from '@/lib/trace/history';
import { protocolOf } from '@/lib/trace/protocol';
import { revisionIn } from '@/lib/trace/revision';
import { refusalIn, type Refusal } from '@/lib/trace/spot';
import { MarkedText } from '../../ui/marked-text';
import { RichText } from '../../ui/rich-text';
import { explain } from './explain';
import { isOAuth, linesOf, type Field } from './lines';
import { revealField } from './reveal-field';

/** With no step to say, these are explained first. */
const KEY_FIELDS = ['code', 'isError', 'method', 'result', 'events', 'data'];
const CONTEXT_CHARS = 48;
const MAX_INDENT = 12;

export function Explained({
  history,
  message,
  field: wanted,
  revision,
}: {
  history: History;
  message: Message;
  field?: string;
  revision: Revision | undefined;
}): ReactNode {
  const lines = useMemo(() => linesOf(message), [message]);
  const refusal = useMemo(() => refusalIn(history, message), [history, message]);
  const fields = lines.flatMap(({ parts }) => parts.flatMap(({ field }) => field ?? []));
  const initial =
    [wanted, ...KEY_FIELDS].map((name) => fields.find((field) => field.name === name)).find(Boolean) ??
    fields[0];
  const [pointed, setPointed] = useState<number>();
  const current = (pointed !== undefined && fields[pointed]) || initial;
  const point = (field: Field): void => setPointed(fields.indexOf(field));
  const [scrolled, setScrolled] = useState(false);
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => revealField(box.current), []);

  function move(event: KeyboardEvent): void {
    const direction = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!direction || !current) return;
    event.preventDefault();
    box.current?.querySelectorAll<HTMLElement>('[role=button]')[fields.indexOf(current) + direction]?.focus();
  }

  const request = history.exchanges.get(message.exchange)?.request;
  const protocol = protocolOf(history, message);
  const app = protocol === 'mcp-app';
  // An app borrows methods such as `tools/call` from MCP.
  const mcp = protocol === 'mcp' ? revisionIn(history, message, revision) : app ? revision : undefined;
  const feed = /^\/api\/(poll|events|publish)/.test(request?.head.url ?? '');
  const oauth = isOAuth(request);
  const task = message.text.includes('"taskId"');
  const about =
    current && explain(current, { rpc: isJsonRpc(describe(message).json), feed, oauth, mcp, task, app });
  const spec = about?.spec && specLink(about.spec, mcp);
  return (
    <>
      {refusal && <Spots refusal={refusal} />}
      <div
        ref={box}
        onKeyDown={move}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
        className={`wire relative min-h-0 grow overflow-y-auto px-4 py-0.5 slide-fit:not-focus-visible:fade-bottom slide-fit:in-data-large:text-[17px]/normal ${scrolled ? 'fade-top' : ''}`}
      >
        {lines.map(({ indent, parts }, row) => (
          <div
            key={row}
            style={{ paddingLeft: `${Math.min(indent, MAX_INDENT) * 2 + 2}ch` }}
            className="min-h-2 -indent-[2ch]"
          >
            {parts.map(({ label, text, field }, index) => {
              const content = (
                <>
                  {label && <span className="text-quiet">{label}</span>}
                  {text}
                </>
              );
              if (!field) return <span key={index}>{content}</span>;
              // A span, because a button cannot wrap across lines.
              return (
                <span
                  key={index}
                  role="button"
                  aria-pressed={field === current}
                  tabIndex={field === current ? 0 : -1}
                  onPointerMove={() => point(field)}
                  onFocus={() => point(field)}
                  className={`cursor-help rounded-xs box-decoration-clone py-0.5 outline-offset-0 aria-pressed:bg-glow  ${field.kind === 'request' || field.kind === 'status' ? 'font-bold' : ''}`}
                >
                  {content}
                </span>
              );
            })}
          </div>
        ))}
      </div>
      {about && (
        <p
          data-explanation
          aria-live={pointed === undefined ? 'off' : 'polite'}
          className="mx-4 mt-2 min-h-17 shrink-0 [@container(max-height:18rem)]:hidden border-t py-2.5 font-serif text-[15px]/5.5 slide-fit:aria-[live=off]:hidden"
        >
          <RichText text={about.text} />{' '}
          {spec && (
            <a
              href={spec.url}
              target="_blank"
              rel="noreferrer"
              className="link font-sans text-xs whitespace-nowrap text-quiet"
            >
              Spec: {spec.title}
            </a>
          )}
        </p>
      )}
    </>
  );
}

/** The place in the request that an error is about. */
function Spots({ refusal: { request, spots } }: { refusal: Refusal }): ReactNode {
  return (
    <div
      role="group"
      aria-label="What the error points at"
      tabIndex={0}
      className="mx-4 mb-2 max-h-28 shrink-0 space-y-2 overflow-y-auto border-l-2 border-fault pl-3"
    >
      {spots.map(({ offset, length, reason }, index) => {
        const marked = Math.min(length, 4 * CONTEXT_CHARS);
        const start = Math.max(0, offset - CONTEXT_CHARS);
        const end = offset + marked + CONTEXT_CHARS / 2;
        const text = `${start > 0 ? '…' : ''}${request.text.slice(start, end)}${end < request.text.length ? '…' : ''}`;
        return (
          <div key={index}>
            <p className="text-xs/5 font-medium [overflow-wrap:anywhere] text-fault">{reason}</p>
            <p className="wire whitespace-normal">
              <MarkedText
                text={text}
                ranges={[{ offset: offset - start + Math.sign(start), length: marked }]}
              />
            </p>
          </div>
        );
      })}
    </div>
  );
}
