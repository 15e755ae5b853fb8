import { describe, expect, test } from 'vitest';
import { says } from '@/conformance/parts';
import { initialize, request, Rig } from '@/conformance/rig';
import { REVISIONS, type Revision } from './revisions';
import { McpConnection } from './server/connection';

// The expected answers are written out from the specification, not read from the feature table.

const [R1, R2, R3, R4, R5] = REVISIONS;
const rigFor = (revisions: Revision[]) =>
  revisions.at(-1) === R1 ? Rig.withSse({ revisions }) : new Rig({ revisions });

describe.each(['HTTP', 'stdio'])('on %s', (transport) => {
  function join(serves: Revision[], speaks: Revision[]) {
    const rig = rigFor(serves);
    const handlers = { elicitation: () => ({ action: 'accept', content: { name: 'Ada' } }) };
    return {
      rig,
      client: rig.client(speaks, { handlers, ...(transport === 'stdio' && { via: rig.stdio() }) }),
    };
  }

  describe.each([
    [R1, { code: -32602 }, -32002, { isError: true }],
    [R2, { code: -32602 }, -32002, { isError: true }],
    [R3, { code: -32602 }, -32002, says([{ name: 'Ada' }, { name: 'Ada' }])],
    [R4, { isError: true }, -32002, says([{ name: 'Ada' }, { name: 'Ada' }])],
    [R5, { isError: true }, -32602, says([{ name: 'Ada' }, { name: 'Ada' }])],
  ])('%s', (revision, badArguments, notFound, greeting) => {
    test.each([
      ['an unknown tool', 'tools/call', { name: 'nope' }, { code: -32602 }],
      ['a call with no name', 'tools/call', {}, { code: -32602 }],
      ['arguments that are no object', 'tools/call', { name: 'echo', arguments: [] }, { code: -32602 }],
      ['a missing argument', 'tools/call', { name: 'echo' }, badArguments],
      ['an argument of the wrong type', 'tools/call', { name: 'echo', arguments: { word: 1 } }, badArguments],
      ['an unknown resource', 'resources/read', { uri: 'a://b' }, { code: notFound, data: { uri: 'a://b' } }],
      ['a made-up cursor', 'tools/list', { cursor: 'x' }, { code: -32602 }],
      ['a feature that is not offered', 'prompts/list', {}, { code: -32601 }],
      ['a tool that needs elicitation', 'tools/call', { name: 'greet' }, greeting],
    ])('%s gets the prescribed answer', async (_name, method, params, answer) => {
      const { rig, client } = join([revision], [revision]);
      expect(await rig.run(client.request(method, params).catch((error) => error))).toMatchObject(answer);
    });

    test('cancelling stops the work', async () => {
      const { rig, client } = join([revision], [revision]);
      const cancel = new AbortController();
      const call = client.callTool('count', {}, { signal: cancel.signal, onProgress: () => cancel.abort() });
      await expect(rig.run(call)).rejects.toMatchObject({ kind: 'cancelled' });
      await rig.wait(5000);
      expect(rig.steps).toEqual([1]);
    });
  });

  const ERAS = { first: [R1], legacy: [R1, R2, R3, R4], older: [R2], modern: [R5], dual: REVISIONS };
  const onStdio = (revision: Revision) => (transport === 'stdio' ? revision : undefined);

  test.each([
    ['dual', 'dual', R5],
    ['dual', 'modern', R5],
    ['dual', 'legacy', R4],
    ['dual', 'older', R2],
    ['dual', 'first', R1],
    ['modern', 'dual', R5],
    ['modern', 'modern', R5],
    ['modern', 'legacy', undefined],
    ['modern', 'older', undefined],
    ['modern', 'first', undefined],
    ['legacy', 'dual', R4],
    ['legacy', 'modern', undefined],
    ['legacy', 'legacy', R4],
    ['legacy', 'older', R2],
    ['legacy', 'first', R1],
    ['older', 'dual', R2],
    ['older', 'modern', undefined],
    ['older', 'legacy', R2],
    ['older', 'older', R2],
    ['older', 'first', undefined],
    // Over HTTP this client knows only HTTP+SSE, which is another endpoint.
    ['first', 'dual', onStdio(R1)],
    ['first', 'modern', undefined],
    ['first', 'legacy', onStdio(R1)],
    ['first', 'older', undefined],
    ['first', 'first', R1],
  ])('a %s client and a %s server agree on %s', async (speaks, serves, agreed) => {
    const { rig, client } = join(ERAS[serves], ERAS[speaks]);
    if (!agreed) {
      const failure = await rig.run(client.connect().catch((error) => error));
      expect(failure).toBeInstanceOf(Error);
      expect(failure.kind).not.toBe('timeout');
      return;
    }
    expect((await rig.run(client.connect())).revision).toBe(agreed);
    expect(await rig.run(client.callTool('echo', { word: 'hi' }))).toMatchObject(says('hi'));
  });
});

test.each(REVISIONS)('batches are taken in 2025-03-26 only: %s', async (revision) => {
  const connection = new McpConnection(new Rig({ revisions: [revision] }).server, () => {});
  const answer = async (message: unknown) =>
    JSON.parse((await connection.answer(JSON.stringify(message))).text);
  await answer(initialize(revision));
  const reply = await answer([
    request('ping'),
    request('tools/call', { name: 'echo', arguments: { word: 'hi' } }, 2),
  ]);
  expect(reply).toMatchObject(
    revision === R2
      ? [
          { id: 1, result: {} },
          { id: 2, result: says('hi') },
        ]
      : { error: { code: -32600 } },
  );
  expect('id' in reply).toBe([R1, R3].includes(revision));
});

test('on a server of all revisions, it is the session’s own that decides on batches', async () => {
  const rig = new Rig();
  const statuses = [];
  for (const revision of [R2, R3, R4])
    statuses.push((await rig.send('POST', await rig.session(revision), [request('ping')])).status);
  expect(statuses).toEqual([200, 400, 400]);
});
