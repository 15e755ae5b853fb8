import { describe, expect, test } from 'vitest';
import { FEATURES, REVISIONS } from '@/lib/protocol/mcp/revisions';
import { makePoster } from '@/lib/sim/poster';
import { chatAt } from '@/lib/trace/chat';
import { play } from '@/test/play';
import { answering } from '@/test/inputs';
import { loadDemo } from '../registry';

const mcpPrimitives = await loadDemo('mcp-primitives');

describe.each(REVISIONS)('in %s', (revision) => {
  const features = FEATURES[revision];
  const modern = features.era === 'modern';

  async function run(options: Parameters<typeof play>[1]) {
    const played = await play(mcpPrimitives, { ...options, revision });
    const replies = played.heardBy('host').filter(({ jsonrpc, method }) => jsonrpc && !method);
    return {
      ...played,
      replies,
      results: replies.map(({ result }) => result).filter((result) => result?.content),
      sent: (method: string) => played.heardBy('server').filter((message) => message.method === method),
    };
  }

  test('the model chooses a tool, and only the approved call reaches the server', async () => {
    const { wire, sent, marks } = await run({ story: 'tools' });
    expect(wire.filter((line) => line.startsWith('“Please run'))).toEqual([
      '“Please run search_files”',
      '“Please run read_file”',
    ]);
    expect(sent('tools/call')).toMatchObject([
      { params: { name: 'search_files', arguments: { query: 'harbour' } } },
    ]);
    expect(marks('context').at(-1)?.text).toContain('denied');
  });

  test('an approved call is the same on the wire as one that nobody saw', async () => {
    const [approved] = (await run({ story: 'tools' })).sent('tools/call');
    const [unseen] = (await run({ story: 'tools', knobs: { consent: 'never' } })).sent('tools/call');
    expect(unseen).toEqual(approved);
  });

  test('output is structured where the revision allows, and always there as text', async () => {
    const [{ content, structuredContent }] = (await run({ story: 'tools' })).results;
    const data = JSON.parse(content[0].text);
    expect(data.paths).toContain('src/tides.ts');
    expect(structuredContent).toEqual(features.structuredOutput === 'none' ? undefined : data);
  });

  test('the user picks a prompt, with completion, and the model reads its messages', async () => {
    const { replies, heardBy, wire } = await run({ story: 'prompts' });
    expect(replies.at(-2).result.completion.values).toEqual(['src/main.ts', 'src/tides.ts']);
    expect(wire.indexOf('You pick /review_file')).toBeLessThan(wire.indexOf('The server’s messages'));
    expect(heardBy('user').at(-1)).toBe('Left to do: allow for spring and neap tides.');
  });

  test('the application pages through resources, and reads one by a template', async () => {
    const { replies, sent, marks, heardBy } = await run({ story: 'resources' });
    const [first, last, templates, , missing] = replies.slice(-5);
    expect(sent('resources/list')[1].params.cursor).toBe(first.result.nextCursor);
    expect(last.result).not.toHaveProperty('nextCursor');
    const uri = templates.result.resourceTemplates[0].uriTemplate.replace('{+path}', 'docs/usage.md');
    expect(marks('context')).toMatchObject([{ heading: uri, text: expect.stringContaining('# Usage') }]);
    expect(missing.error.code).toBe(features.resourceNotFound);
    expect([...heardBy('user'), ...heardBy('model')]).toEqual([]);
  });

  test('the model fixes a tool error, and never sees a protocol error', async () => {
    const { replies, sent, heardBy } = await run({ story: 'errors' });
    expect(sent('tools/call').map(({ params }) => params.arguments.path)).toEqual([
      'tides.ts',
      'src/tides.ts',
      'README.md',
    ]);
    expect(replies.slice(-3)).toMatchObject([
      { result: { isError: true } },
      { result: {} },
      { error: { code: -32602 } },
    ]);
    expect(JSON.stringify(heardBy('model'))).not.toContain('Unknown tool');
    expect(heardBy('user').at(-1)).toContain('Unknown tool');
  });

  test('sampling reaches the model only when approved, and is carried as the era says', async () => {
    const { results, heardBy, wire } = await run({ story: 'sampling' });
    expect(heardBy('model')).toHaveLength(1);
    expect(results[0].content[0].text).toMatch(/^README\.md: .*Tidepool/);
    expect(wire.some((line) => line.startsWith('sampling/createMessage'))).toBe(!modern);
    expect(wire.some((line) => line.includes('input_required'))).toBe(modern);
    expect(wire.slice(wire.indexOf('“No, don’t”') + 1)).toEqual(
      modern ? [] : [expect.stringMatching(/^error -1/), expect.stringMatching(/isError/)],
    );
  });

  test.each([
    [answering('accept', { part: 'major' }), 'now 2.0.0'],
    [answering('accept', { part: 'patch', note: 'A fix.' }), 'now 1.3.1'],
    [answering('decline'), 'decline. Nothing has changed'],
    [answering('cancel'), 'cancel. Nothing has changed'],
  ])('the form answered with %s decides the outcome, where there are forms', async (answer, outcome) => {
    const { results, marks } = await run({
      inputs: [
        [0, 'release'],
        [500, 'answer', answer],
      ],
    });
    const absent = features.elicitation === 'none';
    expect(results[0].content[0].text).toContain(absent ? 'needs elicitation' : outcome);
    expect(marks('absent')).toEqual(absent ? [{ primitive: 'elicitation' }] : []);
  });

  test('roots guide one tool, and do not bind another', async () => {
    const [todos, outside] = (await run({ story: 'roots' })).results;
    expect(todos.content[0].text).toMatch(/^(src\/.*\n?)+$/);
    expect(outside.content[0].text).toContain('# Tidepool');
  });

  test.each([
    ['debug', ['debug', 'debug', 'info']],
    ['info', ['info']],
    ['error', []],
  ])('logging at %s sends that level and above', async (logLevel, levels) => {
    const { heardBy, sent } = await run({ story: 'roots', knobs: { logLevel } });
    expect(heardBy('host').flatMap(({ params }) => params?.level ?? [])).toEqual(levels);
    expect(sent('logging/setLevel')).toHaveLength(modern ? 0 : 1);
  });

  test('just the deprecated primitives are marked, in notes and on the board', async () => {
    const { marks } = await run({
      inputs: [
        [0, 'summarise', 'README.md'],
        [200, 'release'],
        [400, 'todos'],
      ],
    });
    const onBoard = marks('support').flatMap(
      ({ heading }) => /(\w+) \(deprecated/.exec(String(heading))?.[1] ?? [],
    );
    expect(new Set(marks('deprecated').map(({ primitive }) => primitive))).toEqual(
      new Set(features.deprecated),
    );
    expect(new Set(onBoard)).toEqual(new Set(features.deprecated));
  });

  test.each(['', ' ', '../..', '100% $& \ud800', 'Summarise x', 'Raise it'])(
    'the text %j is answered by every field',
    async (text) => {
      const actions = ['ask', 'suggest', 'prompt', 'open', 'summarise'];
      const { recording, sent } = await run({
        knobs: { consent: 'never' },
        inputs: actions.map((action, index) => [index * 300, action, text]),
      });
      expect(recording.ending).not.toBe('limit');
      for (const method of ['completion/complete', 'prompts/get', 'resources/read'])
        expect(sent(method)).toHaveLength(1);
    },
  );
});

test('the prediction is settled by a call that comes after its still', async () => {
  const { check, stillMs, recording } = await makePoster(mcpPrimitives, { story: 'roots' });
  expect(check?.options[check.answer]).toBe('The text of the file');
  expect(stillMs).toBeLessThan(recording.steps.find(({ id }) => id === 'outside')?.at ?? NaN);
});

test('the prediction about prompts is answered by the run', async () => {
  const { check } = await makePoster(mcpPrimitives, { story: 'prompts' });
  expect(check?.options[check.answer]).toBe('Messages that ask for a review');
});

test('one file reaches the model as a tool’s result, in a prompt and as a resource', async () => {
  const { history, marks } = await play(mcpPrimitives, { story: 'three-ways' });
  const cards = chatAt(history, ['host'], Infinity).filter(({ type }) => type === 'card');
  expect(cards.map(({ kind, state }) => `${kind} ${state}`)).toEqual([
    'tool done',
    'prompt done',
    'resource done',
  ]);
  const holders = marks('context').filter(({ text }) => String(text).startsWith('# Tidepool'));
  expect(holders.map(({ heading }) => heading)).toEqual([
    'From read_file',
    'From the prompt',
    'file:///project/README.md',
  ]);
});

test('the chat puts a search’s result into words', async () => {
  const { history } = await play(mcpPrimitives, { story: 'tools' });
  const answer = chatAt(history, ['host'], Infinity).find(({ from }) => from === 'assistant');
  expect(answer.text).toMatch(/^I found it in \d files\.(\n[\w./]+)+$/);
});

test('a call whose sampling request is denied ends as cancelled in the chat', async () => {
  const { history } = await play(mcpPrimitives, { story: 'sampling' });
  expect(chatAt(history, ['host'], Infinity).map(({ state }) => state)).toEqual(['done', 'cancelled']);
});

test('“Read usage” fails as a tool error, and the model fixes the path', async () => {
  const { history } = await play(mcpPrimitives, { story: 'errors', inputs: [[2000, 'ask', 'Read usage']] });
  expect(chatAt(history, ['host'], Infinity).slice(-3)).toMatchObject([
    { state: 'failed' },
    { state: 'done', arguments: { path: 'docs/usage.md' } },
    { from: 'assistant' },
  ]);
});

test.each([
  ['2026-07-28', 1],
  ['2025-11-25', 0],
])('denied sampling in %s drops %i calls without telling the server', async (revision, calls) => {
  const { marks } = await play(mcpPrimitives, {
    story: 'sampling',
    revision,
    inputs: [[100, 'answer', answering('decline')]],
  });
  expect([marks('abandoned').length, marks('untold').length]).toEqual([calls, calls]);
});

test.each([
  ['tools', undefined, 'docs/harbours.md'],
  ['sampling', undefined, 'starting with'],
  ['elicitation', { part: 'patch' }, 'The version is now'],
])(
  'an answer to the dialog of %s still counts in a revision with a handshake',
  async (story, content, text) => {
    const { stillMs } = await makePoster(mcpPrimitives, { story });
    const { heardBy } = await play(mcpPrimitives, {
      story,
      revision: '2025-11-25',
      inputs: [[stillMs + 1, 'answer', answering('accept', content)]],
    });
    expect(heardBy('host').findLast(({ result }) => result)?.result.content?.[0].text).toContain(text);
  },
);
