import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { diagnose } from '@/lib/diagnose/diagnose';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { RULES } from '@/lib/diagnose/rules';
import { NO_FIX, outcomeOf } from '@/lib/sim/fixes';
import { makePoster } from '@/lib/sim/poster';
import { decodeShared, encodeShared } from '@/lib/sim/share';
import { Simulation } from '@/lib/sim/simulation';
import { compare } from '@/lib/trace/compare';
import type { Trace } from '@/lib/trace/format';
import { marksNamed, readHistory } from '@/lib/trace/history';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const faultLab = await loadDemo('fault-lab');

/** By story: the rule that names its cause, what the user sees, and what they see once it is fixed. */
const EXPECTED: Record<string, [rule: string, symptom: RegExp, outcome: RegExp]> = {
  'stdout-log': ['stdio-framing', /is not valid JSON/, /4 tools/],
  'content-length': ['stdio-framing', /^No (response|connection) within/, /4 tools/],
  accept: ['accept-both-types', /failed with HTTP 406$/, /4 tools/],
  'session-header': ['session-id-echoed', /Mcp-Session-Id is missing/, /4 tools/],
  cors: ['cors-hides-header', /Mcp-Session-Id is missing/, /4 tools/],
  replicas: ['session-lost', /session not found/, /4 tools/],
  buffering: ['stream-buffered', /4 reports at once/, /4 reports over 1.2 s/],
  'id-type': ['response-id-matches', /^No response within/, /4 tools/],
  'id-zero': ['zero-id-ignored', /3 reports after the cancel/, /stopped/],
  'early-call': ['initialize-first', /Invalid request parameters/, /has the file/],
  'notification-reply': ['notification-no-id', /Method not found/, /4 tools/],
  'fall-back': ['no-fall-back', /Invalid request parameters/, /4 tools/],
  'cache-hints': ['cache-hints', /no tools/, /4 tools/],
  timeout: ['request-timed-out', /within 60000 ms/, /done/],
  chunks: ['reply-missed', /^No response within/, /4 tools/],
  login: ['login-not-found', /nowhere to sign in/, /login\.example/],
  exits: ['server-exited', /exit 1/, /4 tools/],
  'stderr-full': ['stderr-full', /^No response within/, /3 answers/],
};

const rulesIn = (trace: Trace): string[] =>
  diagnose(readConversations(trace)).findings.map(({ rule }) => rule);
const onTheWire = (trace: Trace): Trace => ({
  ...trace,
  entries: trace.entries.filter(({ type }) => type !== 'mark'),
});
const said = (trace: Trace, name: string): unknown[] =>
  marksNamed(readHistory(trace), name).map(({ data }) => data?.text);

test('it has a story for each symptom', () => {
  expect(Object.keys(faultLab.stories)).toEqual(Object.keys(EXPECTED));
});

test('the lesson’s table links to each story once', () => {
  const lesson = readFileSync('app/learn/_lessons/troubleshooting.mdx', 'utf8');
  const linked = [...lesson.matchAll(/\/demos\/fault-lab\/#story=([\w-]+)/g)].map(([, story]) => story);
  expect(linked.sort()).toEqual(Object.keys(faultLab.stories).sort());
  expect(lesson).toContain(`## All ${linked.length} symptoms`);
});

describe.each(Object.entries(EXPECTED))('%s', (story, [rule, symptom, outcome]) => {
  const revisions = faultLab.stories[story].revisions ?? faultLab.revisions;

  test.each(revisions)('has its symptom in %s, and the wire alone gives the cause', async (revision) => {
    const { trace, compared, ending } = (await play(faultLab, { story, revision })).recording;
    expect(said(trace, 'fails')).toEqual([expect.stringMatching(symptom)]);
    expect(rulesIn(onTheWire(trace))).toEqual([rule]);
    expect(rulesIn(trace)).toEqual([rule]);

    expect(said(compared, 'fails')).toEqual([]);
    expect(said(compared, 'works')).toEqual([expect.stringMatching(outcome)]);
    expect(rulesIn(onTheWire(compared))).toEqual([]);
    expect(ending).toBe('done');
  });

  test.each([10, 500])('fails, and is fixed, in the same way at a latency of %i ms', async (latencyMs) => {
    const { trace, compared } = (await play(faultLab, { story, knobs: { latencyMs } })).recording;
    expect([said(trace, 'fails').length, said(compared, 'fails').length]).toEqual([1, 0]);
    expect([rulesIn(trace), rulesIn(compared)]).toEqual([[rule], []]);
  });

  test.each(revisions)(
    'in %s, one fix cures it, and the others change the run but don’t',
    async (revision) => {
      const { fixes } = faultLab.stories[story].puzzle;
      const broken = await play(faultLab, { story, revision, fix: NO_FIX });
      expect(outcomeOf(broken.history)).toEqual({ cured: false, text: expect.stringMatching(symptom) });
      expect(
        Object.values(fixes)
          .map(({ whyNot }) => Boolean(whyNot))
          .sort(),
      ).toEqual([false, true, true]);

      for (const [fix, { whyNot }] of Object.entries(fixes)) {
        const { history, recording } = await play(faultLab, { story, revision, fix });
        expect(outcomeOf(history), fix).toEqual(
          whyNot
            ? { cured: false, text: expect.any(String) }
            : { cured: true, text: expect.stringMatching(outcome) },
        );
        expect(rulesIn(recording.trace).includes(rule), fix).toBe(Boolean(whyNot));
        expect(recording.trace.entries, fix).not.toEqual(broken.recording.trace.entries);
        expect(recording.ending, fix).toBe('done');
      }
    },
  );

  test('can be tried again at any moment', async () => {
    const inputs = [0, 1, 90, 700].map((at): [number, string] => [at, 'run']);
    const { compared } = (await play(faultLab, { story, inputs, untilMs: 90_000 })).recording;
    expect(said(compared, 'works')).toHaveLength(inputs.length);
  });
});

test.each(RULES.filter(({ replay }) => replay))('the replay of $id shows that rule', async (rule) => {
  const { replay } = rule;
  const { recording } = await play(await loadDemo(replay.demo), { story: replay.story });
  // Alone, since another rule may explain it.
  expect(diagnose(readConversations(recording.trace), [rule]).findings).not.toEqual([]);
});

describe('a puzzle', () => {
  test('opens on the end of the broken run alone, without the captions that explain it', async () => {
    const { recording, stillMs } = await makePoster(faultLab, { story: 'cors', asPuzzle: true });
    const story = await makePoster(faultLab, { story: 'cors' });
    expect(recording.trace.entries).toEqual(story.recording.trace.entries);
    expect([recording.compared, story.puzzle, stillMs]).toEqual([undefined, undefined, recording.endMs]);
    const captions = recording.steps.map(({ caption }) => caption);
    for (const { caption } of story.recording.steps) expect(captions).not.toContain(caption);
  });

  test('keeps its fix in a share link', async () => {
    const { recording } = await play(faultLab, { story: 'cors', fix: 'any-origin' });
    const { run } = await decodeShared(await encodeShared({ run: recording.run, cursorMs: 0 }), faultLab);
    expect(await new Simulation(faultLab, run).record()).toEqual(recording);
  });

  test('refuses a fix that the story does not have', async () => {
    await expect(play(faultLab, { story: 'cors', fix: 'restart' })).rejects.toThrow('any-origin');
  });
});

describe('the two sides', () => {
  test('are named by the knob that parts them, which the reader is not offered', async () => {
    const { sides, demo } = await makePoster(faultLab, { allControls: true });
    expect([sides, Object.keys(demo.knobs), demo.comparable]).toEqual([
      ['Broken', 'Fixed'],
      ['latencyMs'],
      false,
    ]);
  });

  test('are both in a share link', async () => {
    const { recording } = await play(faultLab, { story: 'cors', inputs: [[900, 'run']] });
    const { run } = await decodeShared(await encodeShared({ run: recording.run, cursorMs: 0 }), faultLab);
    expect(await new Simulation(faultLab, run).record()).toEqual(recording);
  });

  test('go on for as long as either is at work', async () => {
    const { recording } = await play(faultLab, { story: 'timeout', inputs: [[0, 'run']], untilMs: 65_000 });
    expect([said(recording.trace, 'fails').length, recording.ending]).toEqual([1, 'more']);
  });

  test('differ in a value, where no field is missing', async () => {
    const { history, recording } = await play(faultLab, { story: 'accept' });
    const difference = compare(history, readHistory(recording.compared)).get(history.messages[0]);
    expect(difference).toMatchObject({ extra: [], changed: ['Accept'] });
  });
});
