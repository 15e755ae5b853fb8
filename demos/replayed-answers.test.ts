import { expect, test } from 'vitest';
import type { Dialog, DialogAnswer } from '@/lib/sim/demo';
import { makePoster } from '@/lib/sim/poster';
import { marksNamed, stateAt, type History } from '@/lib/trace/history';
import { MARK } from '@/lib/trace/format';
import { select } from '@/lib/trace/select';
import { play } from '@/test/play';
import { loadDemo } from './registry';

// Changing a knob or the revision replays the reader's inputs, and a dialog may then open at another time or never.

type Options = NonNullable<Parameters<typeof play>[1]>;
type Inputs = NonNullable<Options['inputs']>;

const oauth = await loadDemo('oauth');
const primitives = await loadDemo('mcp-primitives');
const CHOSE_ANSWER = 'You chose “Answer”.';

const answer = (action: DialogAnswer['action'], question?: string) => JSON.stringify({ action, question });

function dialogsIn(history: History): (Dialog & { at: number })[] {
  return marksNamed(history, MARK.state).flatMap(({ at, data }) =>
    data?.dialog ? { at, ...JSON.parse(String(data.dialog)) } : [],
  );
}

/** The inputs of a reader who answers the dialog that a story opens on. */
async function answerAtOnce(demo: typeof oauth, story: string, value: string): Promise<Inputs> {
  return [[(await makePoster(demo, { story })).stillMs + 1, 'answer', value]];
}

test.each(['known', 'document', 'dynamic'])(
  'Allow finishes the sign-in with a %s client id',
  async (registration) => {
    const inputs = await answerAtOnce(oauth, 'flow', answer('accept', 'Allow “Sample app”?'));
    const { history, recording } = await play(oauth, { story: 'flow', knobs: { registration }, inputs });
    expect(select(history, { replyTo: 'tools/call' }).at(-1)?.text).toContain('Tidepool');
    expect(stateAt(history, recording.endMs).dialog).toBe('');
    expect(recording.steps.filter(({ caption }) => caption === CHOSE_ANSWER).map(({ at }) => at)).toEqual(
      dialogsIn(history).map(({ at }) => at + 1),
    );
  },
);

test('Deny is still a refusal when the consent page opens later', async () => {
  const inputs = await answerAtOnce(oauth, 'flow', answer('decline'));
  const { history } = await play(oauth, { story: 'flow', knobs: { registration: 'dynamic' }, inputs });
  expect(select(history, { url: 'error=access_denied' })).toHaveLength(1);
  expect(select(history, { url: '/token' })).toEqual([]);
});

test('rewinding to a dialog and denying it wins over the answer that was held for it', async () => {
  const options = { story: 'flow', knobs: { registration: 'dynamic' } };
  const inputs = await answerAtOnce(oauth, 'flow', answer('accept'));
  const [dialog] = dialogsIn((await play(oauth, { ...options, inputs })).history);
  inputs.push([dialog.at + 1, 'answer', answer('decline')]);
  const { history } = await play(oauth, { ...options, inputs });
  expect(select(history, { url: 'error=access_denied' })).toHaveLength(1);
});

test('an answer is narrated only if its question was asked', async () => {
  const inputs = await answerAtOnce(primitives, 'tools', answer('accept'));
  const captions = async (consent: string) =>
    (await play(primitives, { story: 'tools', knobs: { consent }, inputs })).recording.steps.map(
      ({ caption }) => caption,
    );
  expect(await captions('always')).toContain(CHOSE_ANSWER);
  expect(await captions('never')).not.toContain(CHOSE_ANSWER);
});

test.each([
  [
    'reader',
    [
      [0, 'ask', 'Find harbour'],
      [100, 'answer', answer('accept')],
    ],
  ],
  ['script', []],
] as [string, Inputs][])(
  'an unused answer from the %s does not approve the question of a later action',
  async (_, earlier) => {
    const { history, recording } = await play(primitives, {
      story: 'tools',
      knobs: { consent: 'never' },
      inputs: [...earlier, [1000, 'summarise', 'README.md']],
    });
    expect(stateAt(history, recording.endMs).dialog).toContain('wants to use your model');
    expect(recording.steps.map(({ caption }) => caption)).not.toContain(CHOSE_ANSWER);
  },
);

test('approving a tool does not approve its sampling request, when the first dialog is skipped', async () => {
  const inputs: Inputs = [[0, 'ask', 'Summarise README.md']];
  for (const action of ['accept', 'decline'] as const) {
    const { at, title } = dialogsIn((await play(primitives, { inputs })).history).at(-1);
    inputs.push([at + 1, 'answer', answer(action, title)]);
  }
  const { wire } = await play(primitives, { knobs: { consent: 'never' }, inputs });
  expect(wire.filter((line) => /^(Allow|“Yes|“No)/.test(line))).toEqual(['Allow sampling?', '“No, don’t”']);
});

test('several early answers go to their dialogs in order', async () => {
  const { wire } = await play(primitives, {
    inputs: [
      [0, 'ask', 'Summarise README.md'],
      [1, 'answer', answer('accept')],
      [2, 'answer', answer('decline')],
    ],
  });
  expect(wire.filter((line) => /^“(Yes|No)/.test(line))).toEqual(['“Yes, go ahead”', '“No, don’t”']);
});

test('the name of the question is not sent to the server with a form’s answer', async () => {
  const inputs = await answerAtOnce(primitives, 'elicitation', answer('decline', 'The file server asks'));
  const { heardBy } = await play(primitives, { story: 'elicitation', revision: '2025-11-25', inputs });
  expect(heardBy('server').at(-1).result).toEqual({ action: 'decline' });
});
