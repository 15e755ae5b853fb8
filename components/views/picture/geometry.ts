export interface Point {
  x: number;
  y: number;
}

/** By its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** A cubic curve that leaves and arrives square to the boxes that it joins. */
export type Curve = [Point, Point, Point, Point];

/** Joins the sides that face each other along the picture's flow, or across it for boxes that stand abreast. */
export function curveBetween(from: Box, to: Box, turned: boolean): Curve {
  const [along, across] = turned ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const axis = Math.abs(to[along] - from[along]) > 1 ? along : across;
  const size = axis === 'x' ? 'width' : 'height';
  const sign = Math.sign(to[axis] - from[axis]);
  const start = { x: from.x, y: from.y, [axis]: from[axis] + (sign * from[size]) / 2 };
  const end = { x: to.x, y: to.y, [axis]: to[axis] - (sign * to[size]) / 2 };
  const middle = (start[axis] + end[axis]) / 2;
  return [start, { ...start, [axis]: middle }, { ...end, [axis]: middle }, end];
}

export function pathOf([start, ...rest]: Curve): string {
  return `M${start.x} ${start.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
}

export function pointOn([a, b, c, d]: Curve, share: number): Point {
  const rest = 1 - share;
  const mix = (axis: 'x' | 'y'): number =>
    Math.round(
      10 *
        (rest ** 3 * a[axis] +
          3 * rest ** 2 * share * b[axis] +
          3 * rest * share ** 2 * c[axis] +
          share ** 3 * d[axis]),
    ) / 10;
  return { x: mix('x'), y: mix('y') };
}

/** The largest type, up to `most`, in which `text` fits `width`. */
export function fitText(text: string, width: number, most: number): number {
  return Math.min(most, Math.round((10 * width) / (text.length * 0.55)) / 10);
}

/** The smallest box that holds them all. There must be one at least. */
export function around(boxes: Box[]): Box {
  const [[x, width], [y, height]] = [span(boxes, 'x', 'width'), span(boxes, 'y', 'height')];
  return { x, y, width, height };
}

function span(boxes: Box[], axis: 'x' | 'y', size: 'width' | 'height'): [centre: number, length: number] {
  const edges = boxes.flatMap((box) => [box[axis] - box[size] / 2, box[axis] + box[size] / 2]);
  const [low, high] = [Math.min(...edges), Math.max(...edges)];
  return [(low + high) / 2, high - low];
}
