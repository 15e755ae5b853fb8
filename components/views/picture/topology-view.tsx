import type { ReactNode } from 'react';
import type { Topology } from '@/lib/sim/views';
import { stateAt } from '@/lib/trace/history';
import { curveBetween, type Box } from './geometry';
import { Moving, Node, Picture, Wire, type Drawing, type Scene } from './parts';

const BOUNDARY_PAD = 11;
const BOUNDARY_LABEL = 16;

/** Who is where, and what is on its way between them. */
export function TopologyView({ scene, view }: { scene: Scene; view: Topology }): ReactNode {
  return <Picture name="Topology" scene={scene} draw={(turned) => draw(scene, view, turned)} />;
}

function placeNodes(
  { nodes }: Topology,
  turned: boolean,
): { width: number; height: number; boxes: Map<string, Box> } {
  const [columns = 1, rows = 1] = [0, 1].map((axis) => Math.max(...nodes.map(({ at }) => at[axis] ?? 0)) + 1);
  const [width, height] = turned ? [336, columns * 100 + 8] : [660, 360];
  const [across, down] = turned ? [rows, columns] : [columns, rows];
  const pitchX = Math.min(turned ? 130 : 230, (width - (turned ? 20 : 0)) / across);
  const pitchY = turned ? 100 : Math.min(96, (height - 24) / down);
  const size = { width: Math.min(128, pitchX - (turned ? 8 : 56)), height: Math.min(46, pitchY - 12) };
  const boxes = new Map(
    nodes.map(({ actor, at: [column, row] }) => {
      const [x, y] = turned ? [row, column] : [column, row];
      return [
        actor,
        {
          x: width / 2 + (x - (across - 1) / 2) * pitchX,
          y: height / 2 + 10 + (y - (down - 1) / 2) * pitchY,
          ...size,
        },
      ];
    }),
  );
  return { width, height, boxes };
}

function draw(scene: Scene, view: Topology, turned: boolean): Drawing {
  const { history, cursorMs } = scene;
  const flags = stateAt(history, cursorMs);
  const { width, height, boxes } = placeNodes(view, turned);
  const isSet = (flag: string | undefined): boolean => flag === undefined || Boolean(flags[flag]);
  const present = (actor: string): boolean => isSet(view.nodes.find((node) => node.actor === actor)?.when);

  const links = new Map((view.links ?? []).map((link) => [[link.from, link.to].sort().join(' '), link]));
  for (const { from, to, at } of history.messages) {
    const key = [from, to].sort().join(' ');
    if (at <= cursorMs && !links.has(key)) links.set(key, { from, to });
  }

  const content = (
    <>
      {view.boundaries?.map(({ label, actors }) => (
        <Moving key={label} opacity={Number(actors.some(present))}>
          <Boundary
            label={label}
            boxes={actors.flatMap((actor) => boxes.get(actor) ?? [])}
            pad={turned ? 7 : BOUNDARY_PAD}
          />
        </Moving>
      ))}
      {view.nodes.map(({ actor, detail, down }) => (
        <Moving
          key={actor}
          opacity={Number(present(actor))}
          dx={present(actor) || turned ? 0 : 18}
          dy={present(actor) || !turned ? 0 : 18}
        >
          <Node
            scene={scene}
            actor={actor}
            box={boxes.get(actor) as Box}
            detail={detail}
            state={down && flags[down] ? 'down' : undefined}
          />
        </Moving>
      ))}
      {[...links].map(([key, { from, to, label, when }]) => {
        const [start, end] = [boxes.get(from), boxes.get(to)];
        return (
          start &&
          end && (
            <Moving key={key} opacity={Number(present(from) && present(to) && isSet(when))}>
              <Wire
                scene={scene}
                from={from}
                to={to}
                label={label}
                curve={curveBetween(start, end, turned)}
              />
            </Moving>
          )
        );
      })}
    </>
  );
  return { width, height, content };
}

function Boundary({ label, boxes, pad }: { label: string; boxes: Box[]; pad: number }): ReactNode {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2)) - pad;
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2)) + pad;
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2)) - pad - BOUNDARY_LABEL;
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2)) + pad;
  return (
    <>
      <rect
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        rx={14}
        className="fill-well/70 stroke-line"
      />
      <text x={left + pad + 1} y={top + 15} fontSize={10.5} fontWeight={600} className="fill-quiet">
        {label}
      </text>
    </>
  );
}
