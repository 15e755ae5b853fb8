import type { ReactNode } from 'react';
import type { Kind } from '@/lib/trace/describe';

/** Shape tells the kind, so colour is never the only cue. */
export const DASHES: Record<Kind, string | undefined> = {
  request: undefined,
  notification: undefined,
  response: '5 4',
  close: '1 4',
};

export function percent(share: number): string {
  return `${(share * 100).toFixed(3)}%`;
}

/** Something on its way. */
export function PacketDot({ x, y }: { x: string | number; y: number }): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r={9} fill="currentColor" opacity={0.16} />
      <circle cx={x} cy={y} r={4} stroke="currentColor" strokeWidth={2} className="fill-panel" />
    </>
  );
}

/** The end of an arrow that has arrived, or a cross where one was lost. */
export function ArrowHead({
  x,
  y,
  kind,
  leftward,
  lost,
}: {
  x: string;
  y: number;
  kind: Kind;
  leftward: boolean;
  lost: boolean;
}): ReactNode {
  const filled = !lost && (kind === 'request' || kind === 'response');
  const path = lost
    ? 'M-4-4 4 4M-4 4 4-4'
    : kind === 'close'
      ? 'M-5-5V5'
      : `M-10-4-1 0-10 4${filled ? 'Z' : ''}`;
  return (
    <svg x={x} y={y} overflow="visible">
      <path
        d={path}
        transform={leftward ? 'scale(-1 1)' : undefined}
        fill={filled ? 'currentColor' : 'none'}
        stroke="currentColor"
        strokeWidth={filled ? 1 : 1.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
