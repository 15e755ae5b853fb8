import type { ReactNode } from 'react';
import { describe } from '@/lib/trace/describe';
import { actorOf, flightAt, type History, type Message } from '@/lib/trace/history';
import { DASHES, PacketDot } from '../arrow';
import { fitText, pathOf, pointOn, type Box, type Curve } from './geometry';

/** What every part of a picture is a function of. */
export interface Scene {
  history: History;
  cursorMs: number;
  focus: Message | undefined;
  onPick(id: number): void;
}

/** Glides to its place when the structure changes. */
export function Moving({
  opacity = 1,
  dx = 0,
  dy = 0,
  children,
}: {
  opacity?: number;
  dx?: number;
  dy?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <g
      style={{ opacity, transform: `translate(${dx}px, ${dy}px)` }}
      pointerEvents={opacity === 0 ? 'none' : undefined}
      className="motion-safe:[transition:opacity_.4s,transform_.4s]"
    >
      {children}
    </g>
  );
}

interface NodeProps {
  scene: Scene;
  actor: string;
  box: Box;
  detail?: string;
  /** `idle`: there, but not plugged in. */
  state?: 'idle' | 'down';
}

export function Node({
  scene: { history, focus },
  actor,
  box: { x, y, width, height },
  detail,
  state,
}: NodeProps): ReactNode {
  const { name, role } = actorOf(history, actor);
  const note = state === 'down' ? 'down' : detail;
  const shape = { x: x - width / 2, y: y - height / 2, width, height, rx: 9 };
  const busy = focus?.from === actor || focus?.to === actor;
  // A long name takes two lines rather than small type, if there is a line to spare.
  const gap = !note && width < 120 && name.length > 10 ? name.lastIndexOf(' ') : -1;
  const lines = gap > 0 ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
  const size = Math.min(...lines.map((line) => fitText(line, width - 12, 13)));
  return (
    <g
      data-node={actor}
      data-state={state}
      data-role={state === 'down' ? 'fault' : state === 'idle' ? 'quiet' : role}
      textAnchor="middle"
    >
      <rect {...shape} className="fill-panel" />
      <rect
        {...shape}
        fill="currentColor"
        fillOpacity={busy ? 0.13 : state === 'idle' ? 0 : 0.03}
        stroke="currentColor"
        strokeWidth={state === 'idle' ? 1 : 1.5}
        strokeDasharray={state && '4 3'}
      />
      {lines.map((line, index) => (
        <text
          key={index}
          x={x}
          y={y + (note || gap > 0 ? -2.5 : 4.5) + index * 14}
          fontSize={size}
          fontWeight={600}
          fill="currentColor"
        >
          {line}
        </text>
      ))}
      {note && (
        <text x={x} y={y + 12.5} fontSize={fitText(note, width - 6, 10.5)} className="fill-quiet">
          {note}
        </text>
      )}
    </g>
  );
}

interface WireProps {
  scene: Scene;
  from: string;
  to: string;
  curve: Curve;
  label?: string;
}

function carries(from: string, to: string, message: Message): boolean {
  return (message.from === from && message.to === to) || (message.from === to && message.to === from);
}

function isFault(message: Message | undefined): boolean {
  return message !== undefined && (describe(message).fault || message.dropped);
}

function isUpright([start, next]: Curve): boolean {
  return Math.abs(next.y - start.y) > Math.abs(next.x - start.x);
}

/** How far along its link a tag is. With four links from each box of a row, the tags are evenly spaced there. */
const TAG_SHARE = 0.287;

/** The label of one link among many that cross: on the line, near its start, where they have not yet met. */
export function Tag({ scene: { history, cursorMs }, from, to, curve, label = '' }: WireProps): ReactNode {
  const newest = history.messages.findLast((message) => message.at <= cursorMs && carries(from, to, message));
  const { x, y } = pointOn(curve, TAG_SHARE);
  const width = label.length * 5.4 + 14;
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${isUpright(curve) ? -90 : 0})`}
      data-role={isFault(newest) ? 'fault' : 'quiet'}
      pointerEvents="none"
    >
      <rect x={-width / 2} y={-7} width={width} height={14} rx={4} fill="currentColor" />
      <text y={3.2} textAnchor="middle" fontSize={10} fontWeight={600} className="fill-panel">
        {label}
      </text>
    </g>
  );
}

/** A link with its packets. The message in focus lights it, in the colour and dashes of its arrow in the sequence diagram. */
export function Wire({
  scene: { history, cursorMs, focus, onPick },
  from,
  to,
  curve,
  label,
}: WireProps): ReactNode {
  const sent = history.messages.filter((message) => message.at <= cursorMs && carries(from, to, message));
  const newest = sent.at(-1);
  const lit = focus && carries(from, to, focus) ? focus : undefined;
  const roleOf = (message: Message): string =>
    isFault(message) ? 'fault' : actorOf(history, message.from).role;
  const path = pathOf(curve);
  const middle = pointOn(curve, 0.5);
  const upright = isUpright(curve);
  return (
    <g
      data-message={(lit ?? newest)?.id}
      onClick={newest && (() => onPick((lit ?? newest).id))}
      fill="none"
      className={newest ? 'cursor-pointer' : undefined}
    >
      <path
        d={path}
        strokeWidth={12}
        stroke="currentColor"
        strokeOpacity={lit ? 0.12 : 0}
        data-role={lit && roleOf(lit)}
      />
      {lit ? (
        <g data-role={roleOf(lit)} stroke="currentColor" strokeWidth={1.75}>
          <path d={path} strokeDasharray={DASHES[describe(lit).kind]} />
          {lit.endAt <= cursorMs && <Head curve={curve} forward={lit.from === from} message={lit} />}
        </g>
      ) : (
        <path
          d={path}
          strokeWidth={1.25}
          className={isFault(newest) ? 'stroke-fault' : newest ? 'stroke-quiet/55' : 'stroke-quiet/25'}
        />
      )}
      {label && (
        <text
          x={middle.x + (upright ? 9 : 0)}
          y={middle.y + (upright ? 3.5 : -9)}
          textAnchor={upright ? 'start' : 'middle'}
          fontSize={10}
          className="fill-quiet"
        >
          {label}
        </text>
      )}
      {sent
        .filter((message) => message.endAt > cursorMs && (message.at < cursorMs || message === lit))
        .map((message) => {
          const share = flightAt(message, cursorMs);
          return (
            <g key={message.id} data-role={roleOf(message)}>
              <PacketDot {...pointOn(curve, message.from === from ? share : 1 - share)} />
            </g>
          );
        })}
    </g>
  );
}

function Head({
  curve: [a, b, c, d],
  forward,
  message,
}: {
  curve: Curve;
  forward: boolean;
  message: Message;
}): ReactNode {
  const [tip, before] = forward ? [d, c] : [a, b];
  const degrees = Math.round((Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI);
  const open = describe(message).kind === 'notification';
  const path = message.dropped ? 'M-18-4-10 4M-18 4-10-4' : `M-9-4-2 0-9 4${open ? '' : 'Z'}`;
  return (
    <path
      d={path}
      transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
      fill={open || message.dropped ? 'none' : 'currentColor'}
      strokeLinejoin="round"
    />
  );
}

export interface Drawing {
  width: number;
  height: number;
  content: ReactNode;
}

/** A drawing for wide panes and a turned one for narrow, chosen by CSS so that the still needs no script. Below them, the message in focus. */
export function Picture({
  name,
  scene: { history, focus },
  draw,
}: {
  name: string;
  scene: Scene;
  draw(turned: boolean): Drawing;
}): ReactNode {
  const actor = (id: string): ReactNode => (
    <b data-role={actorOf(history, id).role} className="font-semibold">
      {actorOf(history, id).name}
    </b>
  );
  return (
    <div role="group" aria-label={name} data-picture className="@container flex h-full flex-col">
      {[false, true].map((turned) => {
        const { width, height, content } = draw(turned);
        return (
          <svg
            key={String(turned)}
            aria-hidden
            viewBox={`0 0 ${width} ${height}`}
            className={`mx-auto min-h-0 w-full overflow-visible grow ${turned ? 'max-w-100 @lg:hidden' : 'hidden @lg:block'}`}
          >
            {content}
          </svg>
        );
      })}
      <p className="h-12 shrink-0 truncate px-3 text-center text-xs/5 @lg:h-8">
        {focus && (
          <>
            {actor(focus.from)} to {actor(focus.to)}{' '}
            <code className="block truncate font-mono @lg:ml-1.5 @lg:inline">{describe(focus).label}</code>
          </>
        )}
      </p>
    </div>
  );
}
