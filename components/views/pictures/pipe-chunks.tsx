import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { marksNamed, type OrderedMark } from '@/lib/trace/history';
import type { PictureProps } from '.';

/** How much of each end of a text is always in view. */
const END_CHARS = 12;

function Verdict({ read: { data } }: { read: OrderedMark }): ReactNode {
  const Icon = data?.fault ? X : Check;
  return (
    <span
      data-role={data?.fault ? 'fault' : 'server'}
      className="flex w-[6.2em] shrink-0 items-center gap-1 font-semibold"
    >
      <Icon aria-hidden className="size-[1.1em] shrink-0" />
      {data?.fault ? 'Not JSON' : 'JSON'}
    </span>
  );
}

/** A text that loses its middle when there is no room, because its ends show where it was cut. */
function Piece({ read, className }: { read: OrderedMark; className: string }): ReactNode {
  const text = String(read.data?.text).replaceAll('\n', '↵');
  return (
    <div data-stage="read" className="flex max-h-9 min-h-0 grow items-center gap-2">
      <code
        className={`flex h-full min-w-0 grow items-center rounded border px-1.5 font-mono text-[0.92em]/none whitespace-pre ${className}`}
      >
        <span className="overflow-hidden py-0.5 text-ellipsis">{text.slice(0, -END_CHARS)}</span>
        {text.slice(-END_CHARS)}
      </code>
      <Verdict read={read} />
    </div>
  );
}

/** The chunks that made up one line of a pipe, and what `JSON.parse` makes of each one and of the whole line. */
export default function PipeChunks({ history, cursorMs, view }: PictureProps): ReactNode {
  const reads = marksNamed(history, view.mark);
  const lines = reads.filter(({ data }) => data?.line);
  const line = lines.findLast(({ at }) => at <= cursorMs) ?? lines[0];
  const afterOrder = lines[lines.indexOf(line as OrderedMark) - 1]?.order ?? -1;
  const chunks = reads.filter(({ order }) => order > afterOrder && order < (line?.order ?? Infinity));
  const empty =
    'grid max-h-9 min-h-0 grow place-items-center overflow-hidden rounded border border-dashed leading-none text-quiet';
  return (
    <div
      role="group"
      aria-label={view.title}
      className="flex h-full min-h-80 flex-col justify-center gap-1 p-3 text-xs @3xl:p-5 @3xl:text-ui slide-fit:min-h-0"
    >
      <p className="font-semibold">Parsing each chunk by itself</p>
      {chunks.map((read, index) =>
        read.at <= cursorMs ? (
          <Piece key={read.order} read={read} className="bg-well" />
        ) : (
          <p key={read.order} className={empty}>
            Waiting for chunk {index + 1}
          </p>
        ),
      )}
      <p className="mt-3 font-semibold">Parsing the whole line</p>
      {line && line.at <= cursorMs ? (
        <Piece read={line} className="border-server bg-server/10" />
      ) : (
        <p className={empty}>{view.empty}</p>
      )}
    </div>
  );
}
