import { expect, test } from 'vitest';
import { arrivalOf, CLOSING, HOSTILE, sessionOf, TICKETS } from '@/test/captioned-trace';
import { pageContentOf, WRITERS } from '../formats';
import { toHtml } from '../html';
import { widthOf, wrap } from './wrap';

const wordsIn = (svg: string) =>
  svg
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<\/?tspan[^>]*>/g, '')
    .replace(/(<[^>]*>|\s)+/g, ' ');
const tagsIn = (markup: string) => new Set(markup.match(/(?<=<)[\w!]+/g));

test.each(['svg', 'animated-svg'] as const)(
  'the %s has each caption after its message, and no shutdown',
  (format) => {
    const words = wordsIn(WRITERS[format]({ trace: TICKETS, story: CLOSING }));
    expect(words).toMatch(
      /Closing a ticket.*How does a ticket.*Tickets.*1 tool.*offers one tool, close_ticket\..*Run close_ticket.*The client calls it.*result #2.*the new state/,
    );
    expect(words).not.toContain('exit 0');
  },
);

test('markup in a title, caption or name stays text in every export', () => {
  const actors = TICKETS.actors.map((actor) => ({ ...actor, name: HOSTILE.title }));
  const [plain, hostile] = [
    { trace: TICKETS, story: CLOSING },
    { trace: { ...TICKETS, actors }, story: HOSTILE },
  ];
  expect(tagsIn(WRITERS['animated-svg'](hostile))).toEqual(tagsIn(WRITERS['animated-svg'](plain)));
  const [before, after] = [plain, hostile].map((file) => toHtml('', pageContentOf(file)));
  expect(tagsIn(after)).toEqual(tagsIn(before));
  expect(after.match(/<\/script/g)).toHaveLength(3);
});

test('a flood between two steps is folded, and the picture says how much', () => {
  const trace = sessionOf(Array.from({ length: 3000 }, () => ['server', { method: 'tick' }]));
  const steps = [2, 3001].map((id) => ({
    id: `${id}`,
    at: arrivalOf(trace, id),
    message: id,
    caption: 'Tick',
  }));
  const svg = WRITERS['animated-svg']({ trace, story: { title: 'Ticks', steps } });
  expect(wordsIn(svg)).toContain('2,993 more messages');
  expect(Number(/height="(\d+)"/.exec(svg)?.[1])).toBeLessThan(700);
});

test('a trace with no captions cannot be animated, and the error says how to get some', () => {
  expect(() => WRITERS['animated-svg']({ trace: TICKETS })).toThrow(/no captions.*wirewalk story/);
});

test.each([
  'Plain words, with `some code in backticks` among them. '.repeat(4),
  'x'.repeat(200),
  '日本語'.repeat(30),
])('wrapping loses no character, and no line is too wide: %#', (text) => {
  const lines = wrap(text, 15, 200).map((runs) => runs.map((run) => run.text).join(''));
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replace(/[ `]/g, ''));
  for (const line of lines) expect(widthOf(line, 15)).toBeLessThan(215);
});
