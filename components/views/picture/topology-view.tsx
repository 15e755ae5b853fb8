import type { ReactNode } from 'react';
import type { Topology, TopologyNode } from '@/lib/sim/views';
import { actorOf, stateAt, type Message } from '@/lib/trace/history';
import { sumOf } from '@/lib/trace/samples';
import { Callout, spaceOfCallout } from './callout';
import { around, pointOn, type Box } from './geometry';
import { Label } from './label';
import { Moving } from './moving';
import { Node } from './node';
import { Picture, type Drawing } from './picture';
import { goesBetween, type Scene } from './scene';
import { clearestY, curveBetween, FOOT, frameOf, layOut, spacesOf, type Layout } from './topology-layout';
import { placeOf, Wire, type Route } from './wire';

/** How far a node slides as it joins or leaves. */
const SLIDE = 36;

type Link = NonNullable<Topology['links']>[number];
/** Whether a state key is set. A part that names no key is always there. */
type IsSet = (stateKey: string | undefined) => boolean;

function failureOf(node: TopologyNode, isSet: IsSet): 'down' | 'hanging' | undefined {
  return (['down', 'hanging'] as const).find((failure) => node[failure] && isSet(node[failure]));
}

/** Who is where, and what is on its way between them. */
export default function TopologyView({ scene, view }: { scene: Scene; view: Topology }): ReactNode {
  const demoState = stateAt(scene.history, scene.cursorMs);
  const isSet: IsSet = (stateKey) => stateKey === undefined || Boolean(demoState[stateKey]);
  const names = view.nodes
    .filter(({ when }) => isSet(when))
    .map((node) => {
      const failure = failureOf(node, isSet);
      return `${actorOf(scene.history, node.actor).name}${failure ? ` (${failure})` : ''}`;
    });
  return (
    <Picture
      kind="topology"
      name="Topology"
      description={`The picture shows ${names.join(', ')}.`}
      scene={scene}
      draw={(narrow) => draw(scene, view, layOut(view, narrow), isSet)}
    />
  );
}

/** The links that the view declares, and any other that has carried a message by now. */
function linksOf({ history, cursorMs }: Scene, view: Topology): [key: string, link: Link][] {
  const keyOf = ({ from, to }: Link): string => [from, to].sort().join(' ');
  const links = new Map(view.links?.map((link) => [keyOf(link), link]));
  for (const { from, to, at } of history.messages) {
    const key = keyOf({ from, to });
    if (at <= cursorMs && !links.has(key)) links.set(key, { from, to });
  }
  return [...links];
}

function detailOf({ history, cursorMs }: Scene, { detail, total }: TopologyNode): string | undefined {
  const sum = total ? sumOf(history, total[0], cursorMs) : 0;
  return total && sum > 0 ? `${sum.toLocaleString('en')} ${total[1]}` : detail;
}

function draw(scene: Scene, view: Topology, layout: Layout, isSet: IsSet): Drawing {
  const { width, height, size, room, centres } = layout;
  const { focus } = scene;
  const here = view.nodes.filter(({ when }) => isSet(when)).map(({ actor }) => actor);
  const boundaries = (view.boundaries ?? []).map(({ label, actors }) => {
    const present = actors.filter((actor) => here.includes(actor));
    // A boundary that is fading out keeps the space of all its actors.
    const frame = frameOf(layout, present.length > 0 ? present : actors);
    const foot = { ...frame, y: frame.y + (frame.height - FOOT) / 2 - 2, height: FOOT };
    return { label, frame, foot, shown: present.length > 0 };
  });
  const wires = linksOf(scene, view).flatMap(([key, { from, to, label, when }]) => {
    const [start, end] = [centres.get(from), centres.get(to)];
    if (!start || !end) return [];
    const shown = here.includes(from) && here.includes(to) && isSet(when);
    return { key, label, shown, route: { from, to, curve: curveBetween(layout, start, end) } };
  });
  const lit = focus && wires.find(({ shown, route }) => shown && goesBetween(focus, route.from, route.to));
  const taken = [...spacesOf(layout, here), ...boundaries.flatMap(({ shown, foot }) => (shown ? foot : []))];

  const content = (
    <>
      {boundaries.map(({ label, shown, frame, foot }) => (
        <Moving key={label} opacity={Number(shown)}>
          <rect
            x={frame.x - frame.width / 2}
            y={frame.y - frame.height / 2}
            width={frame.width}
            height={frame.height}
            rx={14}
            className="fill-well stroke-quiet/25 motion-safe:transition-[x,y,width,height]"
          />
          {/* The rule keeps the label from reading as one more line of the node above it. */}
          <rect
            x={foot.x - foot.width / 2}
            y={foot.y - FOOT / 2 + 2}
            width={foot.width}
            height={1}
            className="fill-quiet/20 motion-safe:transition-[x,y,width]"
          />
          <Label
            x={foot.x}
            y={foot.y + 2}
            size={size.detail}
            room={foot.width - 6}
            fontWeight={600}
            className="fill-quiet"
          >
            {label}
          </Label>
        </Moving>
      ))}
      {wires.map(({ key, label, shown, route }) => {
        const { x, y } = pointOn(route.curve, 0.5);
        const upright = route.curve[0].x === route.curve[3].x;
        return (
          <Moving key={key} opacity={Number(shown)}>
            <Wire scene={scene} {...route} />
            {label && (
              <Label
                x={upright ? x + 9 : x}
                y={upright ? y : y + 12}
                textAnchor={upright ? 'start' : 'middle'}
                size={size.detail}
                fontWeight={600}
                // The outline hides a boundary that runs behind the label.
                className="fill-quiet stroke-panel stroke-3 [paint-order:stroke]"
              >
                {label}
              </Label>
            )}
          </Moving>
        );
      })}
      {view.nodes.map((node) => {
        const { actor } = node;
        const { x = 0, y = 0 } = centres.get(actor) ?? {};
        const shown = here.includes(actor);
        return (
          <Moving key={actor} x={shown ? x : x + SLIDE} y={y} scale={shown ? 1 : 0.5} opacity={Number(shown)}>
            <Node
              scene={scene}
              actor={actor}
              size={size}
              room={room}
              detail={detailOf(scene, node)}
              state={failureOf(node, isSet)}
            />
          </Moving>
        );
      })}
      {lit && (
        <TravellingCallout scene={scene} layout={layout} message={focus} route={lit.route} taken={taken} />
      )}
    </>
  );
  return { width, height, content };
}

interface TravellingProps {
  scene: Scene;
  layout: Layout;
  message: Message;
  route: Route;
  /** The places that it must not cover. */
  taken: Box[];
}

/** It travels with its packet to the middle of the wire, and rests there. */
function TravellingCallout({ scene, layout, message, route, taken }: TravellingProps): ReactNode {
  const target = placeOf(message, scene.cursorMs, route, 0.5);
  const middle = pointOn(route.curve, 0.5);
  // Its height is chosen for the whole journey, so that it does not jump on the way.
  const journey = around(
    [placeOf(message, message.at, route), middle].map(({ x }) =>
      spaceOfCallout(scene, message, { x, y: middle.y - 20 }, layout.width),
    ),
  );
  const at = { x: target.x, y: clearestY(layout, journey, taken) };
  return <Callout scene={scene} message={message} at={at} target={target} width={layout.width} />;
}
