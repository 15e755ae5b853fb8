import type { ReactNode } from 'react';
import type { Machine } from '@/lib/sim/views';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Point } from './picture/geometry';

const WIDTH = 360;
const HEIGHT = 270;
const BOX = { width: 112, height: 46 };
/** How far apart the two arrows between a pair of states run. */
const LANE = 7;

/** Evenly round an ellipse, clockwise from the top left. */
function placeOf(index: number, count: number): Point {
  const angle = (2 * Math.PI * (index - 0.5)) / count;
  return {
    x: Math.round(WIDTH / 2 + 134 * Math.sin(angle)),
    y: Math.round(HEIGHT / 2 - (count === 3 ? 22 : 0) - 122 * Math.cos(angle)),
  };
}

function Move({
  from,
  to,
  label,
  taken,
}: {
  from: Point;
  to: Point;
  label: string;
  taken: boolean;
}): ReactNode {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const inset = Math.min(BOX.width / 2 / Math.abs(dx), BOX.height / 2 / Math.abs(dy)) + 8;
  const half = Math.round(length / 2 - inset);
  const degrees = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
  return (
    <g
      transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees}) translate(0 ${-LANE})`}
      className={taken ? 'font-semibold text-ink' : 'text-quiet'}
      fill="currentColor"
    >
      <path
        d={`M${-half} 0H${half}m-7-3.5 7 3.5-7 3.5z`}
        stroke="currentColor"
        strokeWidth={taken ? 2 : 1}
        strokeLinejoin="round"
        opacity={taken ? 1 : 0.6}
      />
      <text transform={`translate(0 -11) rotate(${dx < 0 ? 180 : 0})`} y={4} fontSize={11}>
        {label}
      </text>
    </g>
  );
}

/** The states of one part, with the one that it is in and the move that brought it there. */
export default function MachineView({
  history,
  cursorMs,
  view: { title, mark, states, moves },
}: {
  history: History;
  cursorMs: number;
  view: Machine;
}): ReactNode {
  const marks = marksNamed(history, mark, cursorMs);
  const visited = [states[0]?.id, ...marks.map(({ data }) => data?.state)];
  const now = visited.at(-1);
  const before = visited.findLast((state) => state !== now);
  const place = (id: string): Point =>
    placeOf(
      states.findIndex((state) => state.id === id),
      states.length,
    );
  return (
    <div role="group" aria-label={title} className="flex h-full flex-col p-3">
      <svg
        aria-hidden
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        textAnchor="middle"
        className="mx-auto min-h-0 w-full max-w-120 grow overflow-visible"
      >
        {moves.map(({ from, to, label }) => (
          <Move
            key={`${from} ${to}`}
            from={place(from)}
            to={place(to)}
            label={label}
            taken={from === before && to === now}
          />
        ))}
        {states.map(({ id, label, detail, role }) => (
          <g
            key={id}
            data-stage={id}
            data-role={id === now ? role : 'quiet'}
            transform={`translate(${place(id).x} ${place(id).y})`}
          >
            <rect
              x={-BOX.width / 2}
              y={-BOX.height / 2}
              {...BOX}
              rx={23}
              fill="currentColor"
              fillOpacity={id === now ? 0.13 : 0}
              stroke="currentColor"
              strokeWidth={id === now ? 2 : 1}
            />
            <text y={-2.5} fontSize={13} fontWeight={600} fill="currentColor">
              {label}
            </text>
            <text y={12.5} fontSize={10.5} className="fill-quiet">
              {detail}
            </text>
          </g>
        ))}
      </svg>
      <p className="min-h-10 text-center text-xs/5">
        <b className="font-semibold">{states.find(({ id }) => id === now)?.label}.</b>{' '}
        {marks.at(-1)?.data?.why}
      </p>
    </div>
  );
}
