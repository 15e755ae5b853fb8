import type { ReactNode } from 'react';
import { marksNamed } from '@/lib/trace/history';
import { seriesOf, sumOf } from '@/lib/trace/samples';
import { select } from '@/lib/trace/select';
import { Bucket } from './bucket';
import { WaitingLine } from './waiting-line';
import type { PictureProps } from '.';

function Total({ role, count, children }: { role: string; count: number; children: string }): ReactNode {
  return (
    <p data-role={count > 0 ? role : 'quiet'} className="rounded-xl border border-current/40 px-3 py-1.5">
      <b className="block text-2xl/7 font-semibold tabular-nums">{count.toLocaleString('en')}</b> {children}
    </p>
  );
}

/** A token bucket or a queue, and what it has done to its callers. Its mark holds `{ guard, size, refill, workers }`. */
export default function Limiter({ history, cursorMs, view: { title, mark } }: PictureProps): ReactNode {
  const settings = marksNamed(history, mark)[0]?.data ?? {};
  const size = Number(settings.size);
  const isBucket = settings.guard === 'bucket';
  const level = seriesOf(history, isBucket ? 'tokens' : 'waiting', cursorMs).at(-1) ?? (isBucket ? size : 0);
  const refusal = `refused with ${isBucket ? 429 : 503}`;
  const refusals = select(history, { status: [429, 503] });
  const reply = select(history, { anyOf: [{ status: [429, 503] }, { replyTo: 'tools/call' }] }).findLast(
    ({ endAt }) => endAt <= cursorMs,
  );
  const refused = reply && refusals.includes(reply);
  const waiting = history.messages.some(({ at }) => at <= cursorMs) ? 'is waiting' : 'hasn’t called yet';
  const served = refusals.some(({ endAt }) => endAt <= cursorMs) ? 'was refused, then served' : 'was served';
  return (
    <div role="group" aria-label={title} className="@container h-full">
      <div className="mx-auto grid h-full max-w-2xl content-center items-center gap-x-6 gap-y-2 p-3 text-ui @lg:grid-cols-[3fr_2fr] @lg:p-5 @lg:text-sm">
        <div className="flex flex-col items-center gap-1 @max-lg:[&>svg]:max-h-36">
          <p className="text-quiet">
            {isBucket ? `${settings.refill} new tokens a second` : 'Calls wait here for a worker'}
          </p>
          {isBucket ? (
            <Bucket size={size} tokens={level} />
          ) : (
            <WaitingLine size={size} waiting={level} workers={Number(settings.workers)} />
          )}
          <p className="text-base font-semibold tabular-nums">
            {level} of {size} {isBucket ? 'tokens left' : 'places taken'}
          </p>
        </div>
        <div className="grid grid-cols-2 gap-2 @lg:grid-cols-1">
          <b className="col-span-full font-semibold">The busy client</b>
          <Total role="server" count={sumOf(history, 'served', cursorMs)}>
            served
          </Total>
          <Total role="fault" count={sumOf(history, 'refused', cursorMs)}>
            {refusal}
          </Total>
          <p className="col-span-full @lg:mt-2">
            <b className="mr-2 font-semibold @lg:block">The polite client</b>{' '}
            <span data-role={reply ? (refused ? 'fault' : 'server') : 'quiet'}>
              {reply ? (refused ? `was ${refusal}` : served) : waiting}
            </span>
          </p>
        </div>
      </div>
    </div>
  );
}
