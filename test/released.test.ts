// What people have stored or linked to must keep working. `e2e/released.spec.ts` opens the same files in the pages.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mdxNames } from '@/app/_site/mdx-names';
import { loadOutlines } from '@/app/slides/decks';
import { readProgress, writeProgress } from '@/components/exercises/progress-file';
import { DeckFiles } from '@/decks/files';
import { readDeck } from '@/decks/read-deck';
import { attemptById } from '@/demos/challenges';
import { loadDemo } from '@/demos/registry';
import { checkLog } from '@/lib/diagnose/check-log';
import { planRun } from '@/lib/sim/run';
import { decodeShared } from '@/lib/sim/share';
import { Simulation } from '@/lib/sim/simulation';
import { readTrace } from '@/lib/trace/read';

const released = (file: string) => readFileSync(`test/released/${file}`, 'utf8');
const NAMES = JSON.parse(released('names.json'));
const KNOB_VALUES = JSON.parse(released('knob-values.json'));

function expectAllOf(wanted: string[], found: string[] = []) {
  expect(wanted).not.toEqual([]);
  expect(
    wanted.filter((name) => !found.includes(name)),
    'names that are gone',
  ).toEqual([]);
}

test('every lesson keeps its slug', () => {
  expectAllOf(NAMES.lessons, mdxNames('app/learn/_lessons'));
});

test('every slide of the workshop keeps its id', () => {
  const workshop = loadOutlines().find(({ paths }) => paths.whole === '/slides/');
  expectAllOf(
    NAMES.slides,
    workshop.slides.map(({ id }) => id),
  );
});

describe.each(Object.keys(NAMES.demos))('%s', (id) => {
  const { knobs, actions, stories } = NAMES.demos[id];

  test('keeps its knobs, actions, stories and steps', async () => {
    const demo = await loadDemo(id);
    expectAllOf(knobs, Object.keys(demo.knobs));
    expectAllOf(actions, Object.keys(demo.actions));
    expectAllOf(Object.keys(stories), Object.keys(demo.stories));
    for (const [story, steps] of Object.entries<string[]>(stories))
      expectAllOf(
        steps,
        demo.stories[story].steps.map((step) => step.id),
      );
  });

  test('takes every option and the whole range of each knob', async () => {
    const demo = await loadDemo(id);
    for (const knob of knobs)
      for (const value of KNOB_VALUES[id][knob])
        expect(planRun(demo, { knobs: { [knob]: value } }).knobs[knob]).toBe(value);
  });
});

test.each(JSON.parse(released('share-links.json')))(
  'a share link’s run has $shows',
  async ({ path, shows }) => {
    const [, id, code] = /^\/demos\/(.+)\/#run=(.+)$/.exec(path);
    const demo = await loadDemo(id);
    const { run, changed } = await decodeShared(code, demo);
    expect(changed).toBe(false);
    expect(JSON.stringify((await new Simulation(demo, run).record()).trace)).toContain(shows);
  },
);

test('the trace keeps every actor and entry', () => {
  const text = released('trace.json');
  const { actors, entries } = JSON.parse(text);
  expect(readTrace(text)).toMatchObject({ actors, entries });
  expect(checkLog(text)).toMatchObject({ trace: { actors, entries }, report: { verdict: 'clean' } });
});

test('the recording keeps every message', () => {
  const text = released('recording.jsonl');
  const written = text
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).text?.trim() ?? []);
  const { trace, report } = checkLog(text);
  expect(written).toHaveLength(5);
  expect(trace.entries.flatMap((entry) => (entry.type === 'sent' && entry.text?.trim()) || [])).toEqual(
    expect.arrayContaining(written),
  );
  expect(report).toMatchObject({ format: 'wirewalk-recording', verdict: 'clean' });
});

test('the progress file loses nothing, and each saved answer still solves its challenge', async () => {
  const text = released('progress.json');
  const progress = readProgress(text);
  expect(JSON.parse(writeProgress(progress)).challenges).toMatchObject(JSON.parse(text).challenges);
  const solved = [...progress].filter(([, entry]) => entry.solved);
  expect(solved).not.toEqual([]);
  for (const [id, { draft }] of solved) {
    const { verdicts } = await attemptById(id, draft);
    expect(verdicts, id).not.toEqual([]);
    expect(
      verdicts.filter(({ miss }) => miss),
      id,
    ).toEqual([]);
  }
});

test('the deck has its slides, its demo’s steps and its short cut', async () => {
  const decks = await readDeck({
    file: 'test/released/deck.mdx',
    workshop: '',
    files: new DeckFiles('.'),
    paths: { whole: '/', short: '/short/' },
  });
  const resume = { id: 'resume', demo: { steps: ['before', 'cut', 'asks', 'replayed'] } };
  expect(decks).toMatchObject([
    { minutes: 5, slides: [{ id: 'title', layout: 'title' }, resume] },
    { minutes: 2, slides: [resume] },
  ]);
});
