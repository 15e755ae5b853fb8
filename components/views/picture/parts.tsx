import { animate } from 'framer-motion/dom/mini';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { describe } from '@/lib/trace/describe';
import { actorOf, flightAt, type History, type Message } from '@/lib/trace/history';
import { prefersReducedMotion } from '../../ui/panel';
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
  const group = useRef<SVGGElement>(null);
  const transform = `translate(${dx}px, ${dy}px)`;
  const before = useRef({ opacity, transform });
  useLayoutEffect(() => {
    const from = before.current;
    before.current = { opacity, transform };
    if (
      !group.current ||
      (from.opacity === opacity && from.transform === transform) ||
      prefersReducedMotion()
    )
      return;
    const motion = animate(
      group.current,
      { opacity: [from.opacity, opacity], transform: [from.transform, transform] },
      { duration: 0.4, ease: 'easeOut' },
    );
    return () => motion.cancel();
  }, [opacity, transform]);
  return (
    <g ref={group} style={{ opacity, transform }} pointerEvents={opacity === 0 ? 'none' : undefined}>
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
        fillOpacity={focus?.from === actor || focus?.to === actor ? 0.11 : 0}
        stroke="currentColor"
        strokeWidth={state === 'idle' ? 1 : 1.5}
        strokeDasharray={state && '4 3'}
      />
      <text
        x={x}
        y={y + (note ? -1.5 : 4.5)}
        fontSize={fitText(name, width - 12, 13)}
        fontWeight={600}
        fill="currentColor"
      >
        {name}
      </text>
      {note && (
        <text x={x} y={y + 13} fontSize={fitText(note, width - 6, 10.5)} className="fill-quiet">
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

/** A link with its packets. The message in focus lights it, in the colour and dashes of its arrow in the sequence diagram. */
export function Wire({
  scene: { history, cursorMs, focus, onPick },
  from,
  to,
  curve,
  label,
}: WireProps): ReactNode {
  const carries = (message: Message): boolean =>
    (message.from === from && message.to === to) || (message.from === to && message.to === from);
  const sent = history.messages.filter((message) => message.at <= cursorMs && carries(message));
  const newest = sent.at(-1);
  const lit = focus && carries(focus) ? focus : undefined;
  const roleOf = (message: Message): string =>
    describe(message).fault || message.dropped ? 'fault' : actorOf(history, message.from).role;
  const middle = pointOn(curve, 0.5);
  const upright = Math.abs(curve[1].y - curve[0].y) > Math.abs(curve[1].x - curve[0].x);
  return (
    <g
      data-message={(lit ?? newest)?.id}
      onClick={newest && (() => onPick((lit ?? newest).id))}
      fill="none"
      className={newest ? 'cursor-pointer' : undefined}
    >
      <path d={pathOf(curve)} strokeWidth={14} stroke="transparent" className={lit && 'stroke-glow'} />
      {lit ? (
        <g data-role={roleOf(lit)} stroke="currentColor" strokeWidth={1.75}>
          <path d={pathOf(curve)} strokeDasharray={DASHES[describe(lit).kind]} />
          {lit.endAt <= cursorMs && <Head curve={curve} forward={lit.from === from} message={lit} />}
        </g>
      ) : (
        <path d={pathOf(curve)} strokeWidth={1.5} className={newest ? 'stroke-quiet/60' : 'stroke-line'} />
      )}
      {label && (
        <text
          x={middle.x + (upright ? 9 : 0)}
          y={middle.y + (upright ? 3.5 : -9)}
          textAnchor={upright ? 'start' : 'middle'}
          fontSize={10}
          strokeWidth={3}
          paintOrder="stroke"
          className="fill-quiet stroke-panel/70"
        >
          {label}
        </text>
      )}
      {sent
        .filter(({ endAt }) => endAt > cursorMs)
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
    <div role="group" aria-label={name} className="@container flex h-full flex-col">
      {[false, true].map((turned) => {
        const { width, height, content } = draw(turned);
        return (
          <svg
            key={String(turned)}
            aria-hidden
            viewBox={`0 0 ${width} ${height}`}
            className={`mx-auto min-h-0 w-full grow ${turned ? 'max-w-100 @lg:hidden' : 'hidden @lg:block'}`}
          >
            {content}
          </svg>
        );
      })}
      <p className="h-9 shrink-0 truncate px-3 text-center text-xs/7">
        {focus && (
          <>
            {actor(focus.from)} to {actor(focus.to)}{' '}
            <code className="ml-1.5 font-mono">{describe(focus).label}</code>
          </>
        )}
      </p>
    </div>
  );
}
