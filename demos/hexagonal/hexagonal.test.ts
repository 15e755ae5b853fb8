import { describe, expect, test } from 'vitest';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { makePoster } from '@/lib/sim/poster';
import { describe as describeMessage } from '@/lib/trace/describe';
import { stateAt } from '@/lib/trace/history';
import { play } from '@/test/play';
import { loadDemo } from '../registry';
import { STORES } from './stores';

const hexagonal = await loadDemo('hexagonal');

const STORE_IDS = Object.keys(STORES);
const DRIVERS = ['stdio', 'http', 'rest'];
const INJECTION = "'); DROP TABLE prompts; --";
const RENDERED = 'Find the bugs in tide.js.';

/** Plays these acts, each after the last has finished. */
const act = (acts: [string, string?][], options = {}) =>
  play(hexagonal, {
    ...options,
    inputs: acts.map(([action, value], index) => [index * 1000, action, value]),
  });
const calls = ({ history }) =>
  history.messages
    .filter(({ part }) => part === 'call')
    .map(({ from, to, name }) => `${from} > ${to} ${name}`);
const statuses = ({ history }) =>
  history.messages.filter(({ to }) => to === 'app').map(({ head }) => head.status);

describe.each(REVISIONS)('in %s', (revision) => {
  test.each(DRIVERS.flatMap((driver) => STORE_IDS.map((store) => [driver, store])))(
    '%s saves, lists and gets with %s',
    async (driver, store) => {
      const run = await act([[driver], ['save', 'review'], ['list'], ['get', 'review']], {
        revision,
        knobs: { store },
      });
      expect(calls(run).filter((call) => call.includes('core'))).toEqual([
        `${driver} > core save("review")`,
        `core > ${store} put("review")`,
        `${driver} > core list()`,
        `core > ${store} all()`,
        `${driver} > core render("review")`,
        `core > ${store} get("review")`,
      ]);
      expect(run.heardBy(driver === 'rest' ? 'app' : 'host').slice(-2)).toMatchObject(
        driver === 'rest'
          ? [[{ name: 'review', gaps: ['code'] }], { text: RENDERED }]
          : [
              { result: { prompts: [{ name: 'review', arguments: [{ name: 'code', required: true }] }] } },
              { result: { messages: [{ content: { text: RENDERED } }] } },
            ],
      );
    },
  );

  test('the core hears the same call from MCP and from REST, and no JSON-RPC', async () => {
    const { history, heardBy, recording } = await play(hexagonal, { story: 'driving', revision });
    const renders = history.messages.filter(({ name }) => name === 'render("review")');
    expect(renders.map(({ from }) => from)).toEqual(['http', 'rest']);
    expect(renders[0].text).toBe(renders[1].text);
    expect(JSON.stringify(heardBy('core'))).not.toMatch(/jsonrpc|_meta/);
    expect(heardBy('app')).toEqual([{ text: RENDERED }]);
    expect(stateAt(history, 0)).toMatchObject({ stdio: true, http: false, rest: false });
    expect(stateAt(history, recording.endMs)).toMatchObject({ stdio: false, http: false, rest: true });
  });

  test('one rule refuses a bad name for both adapters, before any store', async () => {
    const run = await play(hexagonal, { story: 'refusals', revision });
    const { result } = run.heardBy('host').at(-1);
    expect(result.isError).toBe(true);
    expect(run.heardBy('app')).toEqual([{ error: result.content[0].text }]);
    expect(statuses(run)).toEqual([400]);
    expect(run.heardBy('files')).toEqual([]);
  });

  test('the host’s replies are the same bytes with any store', async () => {
    const replies = new Set();
    for (const store of STORE_IDS) {
      const { history } = await play(hexagonal, { story: 'stores', revision, knobs: { store } });
      replies.add(history.messages.flatMap(({ to, text }) => (to === 'host' ? text : [])).join());
    }
    expect([...replies]).toEqual([expect.stringContaining('"draft"')]);
  });
});

test('a call becomes a file', async () => {
  const [{ heading, text }] = (await play(hexagonal)).marks('stored');
  expect([heading, JSON.parse(text)]).toEqual([
    '/prompts/review.json',
    { name: 'review', template: 'Find the bugs in {{code}}.' },
  ]);
});

test('a call becomes SQL whose values travel apart, so injection fails', async () => {
  const { heardBy, marks } = await play(hexagonal, { story: 'injection' });
  const [insert] = heardBy('database');
  expect(insert).toEqual({ sql: expect.stringContaining('VALUES ($1, $2)'), values: ['draft', INJECTION] });
  expect(marks('stored')[0].text).toContain(insert.sql);
  expect(heardBy('host').at(-1).result.messages[0].content.text).toBe(INJECTION);
});

test('an unknown prompt and a missing value are the caller’s fault', async () => {
  const asks: [string, string?][] = [
    ['get', 'nothing'],
    ['get', 'é/%'],
    ['write', '{{constructor}}'],
    ['get', 'draft'],
  ];
  const run = await act([...asks, ['rest'], ...asks, ['get', '\ud800']]);
  expect(run.heardBy('host').flatMap(({ error }) => error?.code ?? [])).toEqual([-32602, -32602, -32602]);
  expect(statuses(run)).toEqual([404, 404, 200, 400, 404]);
});

test.each(['', ' ', 'a\0b', '\ud800', 'x'.repeat(2001)])(
  'a template that is empty, unprintable or long is refused (%#)',
  async (template) => {
    expect(statuses(await act([['rest'], ['write', template]]))).toEqual([400]);
  },
);

test.each(['files', 'postgres'])(
  'damage to %s is the server’s fault, and its details stay inside',
  async (store) => {
    const run = await act([['save', 'review'], ['damage'], ['get', 'review'], ['rest'], ['get', 'review']], {
      knobs: { store },
    });
    expect(run.heardBy('host').at(-1).error.code).toBe(-32603);
    expect(statuses(run)).toEqual([500]);
    expect(JSON.stringify([run.heardBy('host'), run.heardBy('app')])).not.toMatch(/\.json|relation/);
  },
);

test('the prediction’s answer is an internal error, which its still does not show', async () => {
  const { check, recording, stillMs } = await makePoster(hexagonal, { story: 'damage' });
  expect(check.options[check.answer]).toBe('An internal error');
  const shown = recording.trace.entries.filter(({ type, at }) => type === 'sent' && at <= stillMs);
  expect(shown.filter((message) => describeMessage(message).fault)).toEqual([]);
});

test('saving again fixes a damaged file', async () => {
  const run = await act([['rest'], ['save', 'review'], ['damage'], ['save', 'review'], ['get', 'review']]);
  expect(run.heardBy('app').at(-1)).toEqual({ text: RENDERED });
});

test('one contract passes on all three stores, and catches a planted bug', async () => {
  const passes = async (bug: string) =>
    (await act([['bug', bug], ['contract']], { story: 'contract' }))
      .marks('tested')
      .map(({ store, passed, total }) => `${store} ${passed}/${total}`);
  expect(await passes('off')).toEqual(['Memory 4/4', 'JSON files 4/4', 'Postgres 4/4']);
  expect(await passes('on')).toEqual(['Memory 3/4', 'JSON files 4/4', 'Postgres 4/4']);
});

test('the lesson’s planted bug fails one check, in one store', async () => {
  const failed = (await play(hexagonal, { story: 'bug' }))
    .marks('verdicts')
    .filter(({ kept }) => kept === false);
  expect(failed).toEqual([
    { store: 'Memory', clause: 'lists each prompt once, sorted by name', kept: false },
  ]);
});

test('runs that share Postgres at the same time give the traces that they give alone', async () => {
  const trace = async (story: string) =>
    JSON.stringify((await play(hexagonal, { story, knobs: { store: 'postgres' } })).recording.trace);
  const names = ['stores', 'damage', 'contract', 'injection'];
  const alone = [];
  for (const story of names) alone.push(await trace(story));
  expect(await Promise.all(names.map(trace))).toEqual(alone);
});
