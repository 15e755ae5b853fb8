import type { ReactNode } from 'react';
import { actorOf } from '@/lib/trace/history';
import { ActorIcon } from '../../ui/actor-icon';
import { textWidth, type Box, type Point } from './geometry';
import { Label } from './label';
import { Moving } from './moving';
import { isInFocus, type Scene } from './scene';

/** The radius of a node's disc, the font sizes of its name and detail, and the height of a line. */
export interface NodeSize {
  radius: number;
  name: number;
  detail: number;
  line: number;
}

export const NODE_SIZES: Record<'wide' | 'narrow', NodeSize> = {
  wide: { radius: 20, name: 13, detail: 11, line: 16 },
  narrow: { radius: 16, name: 12, detail: 10.5, line: 13 },
};

interface NodeProps {
  scene: Scene;
  actor: string;
  size: NodeSize;
  /** The width that its text may take. */
  room: number;
  detail?: string;
  /** `idle` is a node that is there but not in use. */
  state?: 'idle' | 'down' | 'hanging';
  /** Replaces the actor's own icon. */
  icon?: ReactNode;
}

/** The space that a node at `centre` takes, with its two lines of text. */
export function spaceOfNode({ x, y }: Point, { radius, line }: NodeSize, width: number): Box {
  return { x, y: y + line + 1, width, height: 2 * (radius + line + 1) };
}

/** An actor: its icon in a disc at the origin, with its name below. */
export function Node({ scene, actor: id, size, room, detail, state, icon }: NodeProps): ReactNode {
  const actor = actorOf(scene.history, id);
  const { radius, line } = size;
  const down = state === 'down' || state === 'hanging';
  const busy = isInFocus(scene, id);
  // A long name takes the second line rather than small type.
  const gap = !down && textWidth(actor.name, size.name) > room * 1.1 ? actor.name.lastIndexOf(' ') : -1;
  const names = gap > 0 ? [actor.name.slice(0, gap), actor.name.slice(gap + 1)] : [actor.name];
  const note = down ? `is ${state}` : gap > 0 ? undefined : detail;
  const lineY = (index: number): number => radius + 2 + (index + 0.5) * line;
  return (
    <g data-node={id} data-role={down ? 'fault' : state === 'idle' ? 'quiet' : actor.role}>
      <rect x={-room / 2 - 4} width={room + 8} height={1} fill="none" />
      <Moving degrees={state === 'down' ? -20 : 0} scale={down ? 0.88 : 1}>
        <circle r={radius} className="fill-panel" />
        <circle
          r={radius}
          fill="currentColor"
          fillOpacity={state === 'idle' ? 0 : busy ? 0.2 : 0.08}
          stroke="currentColor"
          strokeWidth={busy ? 2 : 1.25}
          strokeDasharray={state && '4 3'}
        />
        <svg x={-radius / 2} y={-radius / 2} width={radius} height={radius} viewBox="0 0 24 24">
          {icon ?? <ActorIcon actor={actor} />}
        </svg>
      </Moving>
      <Moving x={radius * 0.75} y={-radius * 0.75} scale={Number(down)} opacity={Number(down)}>
        <circle r={7.5} fill="currentColor" />
        <path
          d={state === 'hanging' ? 'M-2-3V3M2-3V3' : 'M-3-3 3 3M3-3-3 3'}
          strokeWidth={1.75}
          strokeLinecap="round"
          className="stroke-panel"
        />
      </Moving>
      {names.map((name, index) => (
        <Label key={index} y={lineY(index)} size={size.name} room={room} fontWeight={600}>
          {name}
        </Label>
      ))}
      {note && (
        <Label y={lineY(1)} size={size.detail} room={room} className={down ? '' : 'fill-quiet'}>
          {note}
        </Label>
      )}
    </g>
  );
}
