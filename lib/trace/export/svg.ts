import { describe, shorten } from '../describe';
import { actorOf, flightAt, type History } from '../history';
import { ARROW_TOP, layOutSequence, lifelineAt, type Notes, type Row } from '../sequence';
import { formatMs } from '../units';
import { escapeHtml } from './escape';

const INK = {
  client: '#1f5fd0',
  server: '#0b7a63',
  third: '#7a46c2',
  fault: '#c23a17',
  text: '#1c1f26',
  quiet: '#596070',
};
const LEFT = 150;
const SPAN = 560;
const TOP = 56;

function label(x: number, y: number, fill: string, text: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" fill="${fill}" text-anchor="${anchor}">${escapeHtml(text)}</text>`;
}

/** The whole sequence diagram as one picture that needs no other file. */
export function toSvg(history: History, notes?: Notes): string {
  const { rows, holds, height } = layOutSequence(history, notes);
  const span = SPAN * Math.max(1, history.actors.length - 1);
  const x = (actor: string): number =>
    LEFT + span * (history.actors.some(({ id }) => id === actor) ? lifelineAt(history, actor) : 0.5);
  const bottom = TOP + height + 16;

  function draw(row: Row): string {
    const y = TOP + row.top;
    if (row.type === 'gap') return label(LEFT + span / 2, y + 16, INK.quiet, `${formatMs(row.ms)} later`);
    if (row.type === 'note') {
      const at = x(row.mark.actor);
      const [anchor, shift] = at === LEFT ? ['start', 12] : at === LEFT + span ? ['end', -12] : ['middle', 0];
      return label(at + shift, y + 18, row.fault ? INK.fault : INK.quiet, row.text, anchor);
    }
    const { message, drop } = row;
    const { kind, label: text, fault } = describe(message);
    const colour = fault || message.dropped ? 'fault' : actorOf(history, message.from).role;
    const [from, to, reach] = [x(message.from), x(message.to), flightAt(message, Infinity)];
    const dashes = { request: 'none', notification: 'none', response: '6 4', close: '2 4' }[kind];
    return (
      label(64, y + ARROW_TOP + 4, INK.quiet, history.untimed ? '' : formatMs(row.at), 'end') +
      label((from + to) / 2, y + ARROW_TOP - 5, INK.text, shorten(text)) +
      `<path d="M${from} ${y + ARROW_TOP}l${Math.round((to - from) * reach)} ${drop}" stroke="${INK[colour]}" stroke-width="1.5" stroke-dasharray="${dashes}" marker-end="url(#${colour}-${kind === 'notification' ? 'open' : 'solid'})"/>`
    );
  }

  const heads = Object.entries(INK)
    .slice(0, 4)
    .flatMap(([name, ink]) =>
      Object.entries({ solid: `fill="${ink}"`, open: `fill="none" stroke="${ink}"` }).map(
        ([shape, paint]) =>
          `<marker id="${name}-${shape}" orient="auto" overflow="visible"><path d="M-7-3 0 0-7 3" ${paint}/></marker>`,
      ),
    );
  const lifelines = history.actors.map(
    ({ id, name, role }) =>
      `<path d="M${x(id)} 42V${bottom}" stroke="#ddd8ca" stroke-width="2"/><rect x="${x(id) - 64}" y="10" width="128" height="32" rx="8" fill="none" stroke="${INK[role]}" stroke-width="1.5"/>${label(x(id), 30, INK[role], name)}`,
  );
  const bars = holds.map(
    ({ exchange, column, top, bottom: end }) =>
      `<rect x="${x(exchange.request.to) - 4 + column * 10}" y="${TOP + top}" width="8" height="${Math.max(0, Math.min(end, height) - top)}" rx="3" fill="${INK.server}" opacity=".3"/>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEFT + span + 90} ${bottom}" font-family="ui-monospace, monospace" font-size="12">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...heads,
    ...lifelines,
    ...bars,
    ...rows.map(draw),
    '</svg>\n',
  ].join('\n');
}
