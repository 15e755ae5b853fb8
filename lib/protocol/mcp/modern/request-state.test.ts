import { expect, test } from 'vitest';
import { says } from '@/conformance/parts';
import { request, Rig } from '@/conformance/rig';
import { McpConnection } from '../server/connection';
import { META } from './wire';

const _meta = { [META.version]: '2026-07-28', [META.capabilities]: { elicitation: {} } };
const named = (name: unknown) => ({ action: 'accept', content: { name } });
const REFUSED = { error: { code: -32602, data: { path: ['params', 'requestState'] } } };

/** Each round is on a connection of its own, as the server keeps nothing between them. */
async function call({ server }: Rig, params: object) {
  const text = JSON.stringify(
    request('tools/call', { name: 'greet', arguments: { a: 1, b: 2 }, _meta, ...params }),
  );
  return JSON.parse((await new McpConnection(server, () => {}).answer(text)).text);
}

/** A call whose first question has been answered. */
async function halfway() {
  const rig = new Rig();
  const { requestState } = (await call(rig, { inputResponses: { first: named('Ada') } })).result;
  const finish = (changed = {}, at = rig) =>
    call(at, { requestState, inputResponses: { last: named('Byron') }, ...changed });
  return { rig, requestState, finish };
}

test('state carries earlier answers, which cannot be revised, whatever the order of the arguments', async () => {
  const { finish } = await halfway();
  const { result } = await finish({
    arguments: { b: 2, a: 1 },
    inputResponses: { first: named('Eve'), last: named('Byron') },
  });
  expect(result).toMatchObject(says([{ name: 'Ada' }, { name: 'Byron' }]));
});

test('a change to any one character is refused', async () => {
  const { requestState, finish } = await halfway();
  for (const [at, char] of [...requestState].entries()) {
    const changed = requestState.slice(0, at) + (char === 'A' ? 'B' : 'A') + requestState.slice(at + 1);
    expect(await finish({ requestState: changed })).toMatchObject(REFUSED);
  }
});

test.each([[''], ['.'], [null], [7], [{}]])('the state %j is refused', async (requestState) => {
  expect(await (await halfway()).finish({ requestState })).toMatchObject(REFUSED);
});

test('it cannot be moved to another tool, other arguments or another server', async () => {
  const { finish } = await halfway();
  expect([
    await finish({ name: 'greet_too' }),
    await finish({ arguments: { a: 1, b: 3 } }),
    await finish({}, new Rig({ newId: () => 'another key' })),
  ]).toMatchObject([REFUSED, REFUSED, REFUSED]);
});

test('it expires after ten minutes', async () => {
  const { rig, finish } = await halfway();
  await rig.wait(10 * 60_000);
  expect((await finish()).result.resultType).toBe('complete');
  await rig.wait(1);
  expect(await finish()).toMatchObject(REFUSED);
});

test('a missing answer is asked for again, and one that does not fit the form is refused', async () => {
  const { finish } = await halfway();
  expect(Object.keys((await finish({ inputResponses: {} })).result.inputRequests)).toEqual(['last']);
  expect((await finish({ inputResponses: { last: named(7) } })).error.code).toBe(-32602);
});
