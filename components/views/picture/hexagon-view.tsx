import type { ReactNode } from 'react';
import type { Hexagon, HexagonSide } from '@/lib/sim/views';
import { actorOf, stateAt } from '@/lib/trace/history';
import { curveBetween, fitText, type Box, type Point } from './geometry';
import { Moving, Node, Picture, Wire, type Drawing, type Scene } from './parts';

/** Distances from the centre, along the flow of a call and across it, for the wide picture and the turned one. */
const PLANS = {
  wide: {
    width: 660,
    height: 360,
    port: 66,
    adapter: 166,
    beyond: 284,
    pitch: 66,
    boxWidth: 96,
    beyondWidth: 80,
  },
  turned: {
    width: 336,
    height: 480,
    port: 58,
    adapter: 134,
    beyond: 212,
    pitch: 104,
    boxWidth: 96,
    beyondWidth: 96,
  },
};
type Plan = (typeof PLANS)['wide'];

/** A core with a port on each side, the adapters that plug into them, and the world beyond. */
export function HexagonView({ scene, view }: { scene: Scene; view: Hexagon }): ReactNode {
  return <Picture name="Hexagon" scene={scene} draw={(turned) => draw(scene, view, turned)} />;
}

function draw(scene: Scene, { core, detail, driving, driven }: Hexagon, turned: boolean): Drawing {
  const plan = turned ? PLANS.turned : PLANS.wide;
  const { width, height, port, adapter, pitch, boxWidth } = plan;
  const at = (along: number, across: number): Point =>
    turned
      ? { x: width / 2 + across, y: height / 2 + along }
      : { x: width / 2 + along, y: height / 2 + across };
  /** Its flat sides face the ports. */
  const hexagon = (along: number, side: number, point: number): string =>
    [
      [-along, -side],
      [0, -point],
      [along, -side],
      [along, side],
      [0, point],
      [-along, side],
    ]
      .map(([a = 0, b = 0]) => Object.values(at(a, b)).join())
      .join(' ');
  const { name, role } = actorOf(scene.history, core);
  const centre = at(0, 0);
  const busy = scene.focus?.from === core || scene.focus?.to === core;

  const content = (
    <>
      <polygon
        points={
          turned
            ? hexagon(adapter + 32, pitch + boxWidth / 2 + 4, 166)
            : hexagon(adapter + boxWidth / 2 + 16, pitch + 36, 170)
        }
        strokeLinejoin="round"
        className="fill-well/70 stroke-line"
      />
      {!turned && (
        <text x={centre.x} y={42} textAnchor="middle" fontSize={10.5} fontWeight={600} className="fill-quiet">
          The application
        </text>
      )}
      <g data-node={core} data-role={role} textAnchor="middle">
        <polygon points={hexagon(port, port * 0.58, port * 1.16)} className="fill-panel" />
        <polygon
          points={hexagon(port, port * 0.58, port * 1.16)}
          fill="currentColor"
          fillOpacity={busy ? 0.11 : 0}
          stroke="currentColor"
          strokeWidth={2}
          strokeLinejoin="round"
        />
        <text
          x={centre.x}
          y={centre.y - 1}
          fontSize={fitText(name, 96, 14)}
          fontWeight={600}
          fill="currentColor"
        >
          {name}
        </text>
        <text x={centre.x} y={centre.y + 15} fontSize={10.5} className="fill-quiet">
          {detail}
        </text>
      </g>
      <Side scene={scene} core={core} side={driving} sign={-1} plan={plan} at={at} turned={turned} />
      <Side scene={scene} core={core} side={driven} sign={1} plan={plan} at={at} turned={turned} />
    </>
  );
  return { width, height, content };
}

interface SideProps {
  scene: Scene;
  core: string;
  side: HexagonSide;
  sign: 1 | -1;
  plan: Plan;
  at(along: number, across: number): Point;
  turned: boolean;
}

function Side({ scene, core, side: { port, adapters }, sign, plan, at, turned }: SideProps): ReactNode {
  const flags = stateAt(scene.history, scene.cursorMs);
  const socket: Box = { ...at(sign * plan.port, 0), width: turned ? 30 : 12, height: turned ? 12 : 30 };
  const acrossOf = (index: number): number => (index - (adapters.length - 1) / 2) * plan.pitch;
  const outside = [...new Set(adapters.flatMap(({ beyond }) => beyond ?? []))].map((actor) => {
    const places = adapters.flatMap(({ beyond }, index) => (beyond === actor ? [acrossOf(index)] : []));
    const box: Box = {
      ...at(sign * plan.beyond, places.reduce((sum, place) => sum + place) / places.length),
      width: plan.beyondWidth,
      height: 36,
    };
    return { actor, box, used: adapters.some(({ beyond, when }) => beyond === actor && flags[when]) };
  });
  const label = turned
    ? { ...at(sign * (plan.port + 14), 50), textAnchor: 'start' as const }
    : { ...at(sign * (plan.port + 6), 118), textAnchor: 'middle' as const };

  return (
    <>
      {!turned && (
        <path
          d={`M${socket.x} ${socket.y + 44}V${label.y - 13}`}
          strokeDasharray="1 3"
          className="stroke-quiet"
        />
      )}
      <text
        {...label}
        y={label.y + (turned ? 3 - sign * 8 : 0)}
        fontSize={10.5}
        className="fill-quiet font-mono"
      >
        {port}
      </text>
      {outside.map(({ actor, box, used }) => (
        <Node key={actor} scene={scene} actor={actor} box={box} state={used ? undefined : 'idle'} />
      ))}
      {adapters.map(({ actor, when, beyond, detail }, index) => {
        const plugged = Boolean(flags[when]);
        const box: Box = { ...at(sign * plan.adapter, acrossOf(index)), width: plan.boxWidth, height: 42 };
        const far = outside.find((other) => other.actor === beyond);
        const away = plugged ? 0 : sign * 7;
        return (
          <g key={actor}>
            <Moving dx={turned ? 0 : away} dy={turned ? away : 0}>
              <Node
                scene={scene}
                actor={actor}
                box={box}
                detail={detail}
                state={plugged ? undefined : 'idle'}
              />
            </Moving>
            <Moving opacity={Number(plugged)}>
              <Wire scene={scene} from={actor} to={core} curve={curveBetween(box, socket, turned)} />
              {far && (
                <Wire scene={scene} from={actor} to={far.actor} curve={curveBetween(box, far.box, turned)} />
              )}
            </Moving>
          </g>
        );
      })}
      <rect
        x={socket.x - socket.width / 2}
        y={socket.y - socket.height / 2}
        width={socket.width}
        height={socket.height}
        rx={4}
        data-role={actorOf(scene.history, core).role}
        fill="currentColor"
      />
    </>
  );
}
