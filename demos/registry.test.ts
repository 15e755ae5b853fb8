import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makePoster } from '@/lib/sim/poster';
import { stepsFor } from '@/lib/sim/steps';
import { EVERYDAY } from '@/test/everyday';
import { play } from '@/test/play';
import { DEMO_IDS, loadDemo, loadDemos } from './registry';

/** With these settings, nothing that the story describes happens. With any other, it must find a step. */
const SETTINGS_WITHOUT_STEPS: Record<string, object[]> = {
  'sse-stream/names': [{ proxy: 'buffers' }],
  'sse-stream/chunks': [{ proxy: 'buffers' }],
  'mcp-lifecycle/stubborn': [{ transport: 'http' }, { transport: 'websocket' }],
  'mcp-apps/click': [{ host: 'text' }],
  'mcp-apps/sandbox': [{ host: 'text' }],
  'mcp-transports/chunks': [{ transport: 'http' }, { transport: 'websocket' }],
  'server-pipeline/tool-error': [{ failAt: 'receive' }, { health: 'start' }],
  'server-pipeline/arguments': [{ failAt: 'receive' }, { health: 'start' }],
};

test('an unknown id is refused with the choices', async () => {
  await expect(loadDemo('constructor')).rejects.toThrow(DEMO_IDS.join(', '));
});

test.each(DEMO_IDS)('%s is named as its file is, and belongs to a lesson', async (id) => {
  const demo = await loadDemo(id);
  expect(demo.id).toBe(id);
  expect(existsSync(`app/learn/_lessons/${demo.lesson}.mdx`)).toBe(true);
});

describe.each(await loadDemos())('$id', (demo) => {
  const knobSettings = Object.entries(demo.knobs).flatMap(([id, knob]) =>
    ('options' in knob ? Object.keys(knob.options) : [knob.min, knob.max]).map((value) => ({ [id]: value })),
  );

  const fullUnlessIn = (ids: string[]) => ({ tags: ids.includes(demo.id) ? [] : ['full'] });

  test('gives the same trace 100 times', fullUnlessIn(EVERYDAY.smallest), async () => {
    const traces = new Set();
    for (let round = 0; round < 100; round++) traces.add(JSON.stringify((await play(demo)).recording.trace));
    expect(traces.size).toBe(1);
  });

  test('takes every action in any state', fullUnlessIn(EVERYDAY.actions), async () => {
    const actions = Object.entries(demo.actions).map(([id, { toggle, field, editor }]) => [
      id,
      toggle ? 'on' : (field?.initial ?? Object.values(editor?.examples ?? {})[0]),
    ]);
    const revisions = Object.values(demo.stories)[0].revisions ?? demo.revisions;
    for (const [gapMs, revision] of [1, 30, 700].flatMap((gap) =>
      [undefined, ...revisions].map((name) => [gap, name]),
    )) {
      const inputs = [...actions, ...actions.toReversed(), ...actions].map(([id, value], index) => [
        index * gapMs,
        id,
        value,
      ]);
      expect((await play(demo, { inputs, revision })).wire).not.toEqual([]);
    }
  });

  describe.each(Object.entries(demo.stories))('story %s', (id, story) => {
    test('reaches each of its steps, and opens on a still with traffic in it', async () => {
      const { recording, stillMs, check } = await makePoster(demo, { story: id });
      expect(recording.steps).not.toEqual([]);
      expect(recording.steps.map((step) => step.id)).toEqual(
        stepsFor(story.steps, recording.run.revision).map((step) => step.id),
      );
      expect(recording.steps.find(({ at }) => at === stillMs)?.id).toBe(story.still);
      expect(recording.trace.entries.some(({ type, at }) => type === 'sent' && at <= stillMs)).toBe(true);
      if (check) expect(check.options[check.answer]).toBeDefined();
    });

    test.each(story.revisions ?? demo.revisions)(
      'reaches each of its steps in %s',
      fullUnlessIn(EVERYDAY.comparisons),
      async (revision) => {
        const { steps, trace } = (await play(demo, { story: id, revision })).recording;
        expect(JSON.stringify([steps, trace.entries])).not.toMatch(/undefined|NaN/);
        expect(steps.map((step) => step.id).sort()).toEqual(
          stepsFor(story.steps, revision)
            .map((step) => step.id)
            .sort(),
        );
      },
    );

    test('names only controls that exist', () => {
      expect(Object.keys({ ...demo.actions, ...demo.knobs, revision: true })).toEqual(
        expect.arrayContaining(story.controls),
      );
    });

    test('keeps its captions whole at the ends of every knob', fullUnlessIn(EVERYDAY.knobs), async () => {
      const withoutSteps: object[] = [];
      for (const knobs of [{}, ...knobSettings]) {
        const { steps } = (await play(demo, { story: id, knobs })).recording;
        if (steps.length === 0) withoutSteps.push(knobs);
        for (const { caption } of steps)
          expect(caption, JSON.stringify(knobs)).not.toMatch(/^\s*$|NaN|undefined|Infinity| – /);
      }
      expect(withoutSteps).toEqual(SETTINGS_WITHOUT_STEPS[`${demo.id}/${id}`] ?? []);
    });
  });
});
