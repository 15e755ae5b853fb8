import { BadgeCheck, Check, Ticket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { header } from '@/lib/protocol/http';
import { count, shorten } from '@/lib/trace/describe';
import type { Actor } from '@/lib/trace/format';
import { actorOf, hasArrived, marksNamed, type History } from '@/lib/trace/history';
import { ActorIcon } from '../../ui/actor-icon';
import { Arriving } from '../../ui/arriving';
import type { PictureProps } from '.';

interface Verdict {
  server: Actor;
  /** Why the server refused the token, and the claim that was wrong. Both are absent if it accepted it. */
  why?: string;
  claim?: string;
}

/** The latest answer of each server that was sent the token with this signature. */
function verdictsOn(history: History, signature: string, ms: number): Verdict[] {
  const verdicts = new Map<string, Verdict>();
  for (const { request, replies } of history.exchanges.values()) {
    const [reply] = replies;
    const bearsIt = header(request.head.headers, 'Authorization')?.endsWith(signature);
    if (!bearsIt || !reply || !hasArrived(reply, ms)) continue;
    const refusal = marksNamed(history, 'refused').find(
      ({ actor, order }) => actor === request.to && order > request.order && order < reply.order,
    );
    verdicts.set(request.to, { server: actorOf(history, request.to), ...refusal?.data });
  }
  return [...verdicts.values()];
}

/** The space that a server's answer will take, so that the picture has no hole in it. */
function NoVerdict({ server }: { server: Actor }): ReactNode {
  return (
    <div className="space-y-1 rounded-lg border border-dashed px-2.5 py-2 text-quiet">
      <ServerName server={server} />
      <p>Hasn’t checked the token yet.</p>
    </div>
  );
}

function ServerName({ server }: { server: Actor }): ReactNode {
  return (
    <p data-role={server.role} className="flex items-center gap-1.5 font-semibold">
      <ActorIcon actor={server} className="size-4 shrink-0" />
      {server.name}
    </p>
  );
}

function lifetime(seconds: number): string {
  return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

/** The newest access token, drawn as a ticket, and what each server made of it. Its mark holds its claims and signature. */
export default function TokenPicture({ history, cursorMs, view }: PictureProps): ReactNode {
  const token = marksNamed(history, view.mark, cursorMs).at(-1)?.data;
  if (!token)
    return <p className="grid h-full place-items-center p-4 font-serif text-note text-quiet">{view.empty}</p>;
  const signature = String(token.signature);
  const verdicts = verdictsOn(history, signature, cursorMs);
  const awaited = verdictsOn(history, signature, Infinity).filter(({ server }) =>
    verdicts.every((verdict) => verdict.server.id !== server.id),
  );
  const claims = [
    ['sub', 'Acts for', token.sub],
    ['aud', 'Only valid at', token.aud],
    ['scope', 'Allows', token.scope],
    ['exp', 'Expires after', lifetime(Number(token.exp) - Number(token.iat))],
  ] as [string, string, string][];
  return (
    <div
      role="group"
      aria-label={view.title}
      tabIndex={0}
      className="@container flex h-full overflow-y-auto -outline-offset-2"
    >
      <div className="m-auto w-full max-w-lg space-y-2 p-3 text-ui @lg:space-y-3 @lg:text-note">
        <Arriving key={signature} className="overflow-hidden rounded-xl border-2 border-third">
          <p className="flex items-center gap-2 bg-third px-3 py-1.5 font-semibold text-panel @lg:py-2">
            <Ticket aria-hidden className="size-5" /> Access token
          </p>
          <dl className="p-1.5">
            {claims.map(([claim, words, value]) => (
              <div
                key={claim}
                data-role={verdicts.some((verdict) => verdict.claim === claim) ? 'fault' : undefined}
                className="flex items-baseline gap-2 rounded-md px-1.5 py-1 data-role:bg-fault/10 @lg:py-1.5"
              >
                <dt className="w-[6.4em] shrink-0 text-quiet">{words}</dt>
                <dd className="min-w-0 grow font-semibold [overflow-wrap:anywhere]">{value}</dd>
                <dd className="font-mono text-xs text-quiet @max-sm:hidden">{claim}</dd>
              </div>
            ))}
          </dl>
          <p
            data-role="third"
            className="flex items-center gap-2 border-t-2 border-dashed border-third/40 px-3 py-1.5 text-xs @lg:py-2.5"
          >
            <BadgeCheck aria-hidden className="size-5 shrink-0" />
            <span className="grow font-semibold">Signed by {token.iss}</span>
            <span className="font-mono whitespace-nowrap">{shorten(signature, 9)}</span>
          </p>
        </Arriving>
        <div className="grid h-19 auto-cols-fr grid-flow-col gap-2 text-xs @lg:gap-3 @lg:text-ui">
          {verdicts.map(({ server, why }) => (
            <Arriving
              key={server.id}
              className={`space-y-1 rounded-lg border px-2.5 py-2 ${why ? 'border-fault' : ''}`}
            >
              <ServerName server={server} />
              <p data-role={why && 'fault'} className="flex gap-1.5 *:size-4 *:shrink-0">
                {why ? <X aria-hidden /> : <Check aria-hidden />}
                {why ?? 'Accepted the token.'}
              </p>
            </Arriving>
          ))}
          {awaited.map(({ server }) => (
            <NoVerdict key={server.id} server={server} />
          ))}
        </div>
      </div>
    </div>
  );
}
