import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RpcError } from './message';
import { Responder, routeByName } from './responder';

const route = routeByName({
  echo: (params) => params,
  later: async (params) => params,
  crash: () => {
    throw new Error('secret');
  },
  large: async () => 'x'.repeat(900_000),
  refuse: () => Promise.reject(new RpcError(7, 'No', { why: 'because' })),
  circular: () => {
    const loop: unknown[] = [];
    loop.push(loop);
    return loop;
  },
});
const textFor = async (text: string) => (await new Responder({ route }).answer(text))?.text;
const replyTo = async (message: unknown) =>
  JSON.parse((await textFor(typeof message === 'string' ? message : JSON.stringify(message))) ?? 'null');
const call = (method: string, id: unknown = 1, params?: unknown) => ({ jsonrpc: '2.0', id, method, params });
const SEEDED = { seed: 2027, numRuns: 500 };

describe('ids', () => {
  test.each([0, '', null, -1, 1.5, '1'])('%j is an id, and comes back as it was', async (id) => {
    expect(await replyTo(call('echo', id))).toEqual({ jsonrpc: '2.0', id, result: null });
  });

  test('a number that JSON.parse would round comes back as it was written', async () => {
    expect(
      await textFor('{"jsonrpc":"2.0","params":{"id":1},"id":9007199254740993,"method":"echo"}'),
    ).toContain('"id":9007199254740993,');
    const batch = await textFor(
      '[{"jsonrpc":"2.0","id":"a","method":"echo"},{"jsonrpc":"2.0","id":1e999,"method":"x"}]',
    );
    expect(batch).toMatch(/"id":"a".*"id":1e999,/);
  });

  test.each([true, {}, []])('%j is no id', async (id) => {
    expect(await replyTo(call('echo', id))).toMatchObject({
      id: null,
      error: { code: -32600, data: { path: ['id'] } },
    });
  });
});

describe('errors', () => {
  test.each(['toString', '__proto__', 'constructor', 'rpc.discover'])('%s is no method', async (method) => {
    expect((await replyTo(call(method))).error.code).toBe(-32601);
  });

  test.each(['crash', 'circular'])('a method that fails (%s) gives -32603 and no detail', async (method) => {
    expect((await replyTo(call(method))).error).toEqual({ code: -32603, message: 'Internal error' });
  });

  test('a method’s own error passes whole', async () => {
    expect((await replyTo(call('refuse'))).error).toEqual({
      code: 7,
      message: 'No',
      data: { why: 'because' },
    });
  });

  test.each(['crash', 'refuse', 'missing'])(
    'a notification that fails (%s) gets no reply',
    async (method) => {
      expect(await replyTo({ jsonrpc: '2.0', method })).toBeNull();
    },
  );

  test('a response is an invalid request where nothing was asked, and is never answered where something was', async () => {
    expect((await replyTo({ error: 'text' })).error.code).toBe(-32600);
    expect(new Responder({ onResponse() {} }).answer('{"error":"text"}')).toBeUndefined();
  });

  test('a parse error says where', async () => {
    expect((await replyTo('{\r\n  "a": 1\r\n  "b": 2}')).error).toMatchObject({
      code: -32700,
      data: { line: 3, column: 3, offset: 15, reason: 'Expected a comma.' },
    });
  });
});

describe('limits', () => {
  const nested = (depth: number) =>
    `{"jsonrpc":"2.0","id":1,"method":"echo","params":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

  test('200 levels pass and 201 do not', async () => {
    expect(await replyTo(nested(200))).toHaveProperty('result');
    expect((await replyTo(nested(201))).error.data.reason).toMatch(/200 levels/);
    expect((await replyTo('['.repeat(900_000))).error.data.reason).toMatch(/200 levels/);
  });

  test('depth hidden behind a repeated key overflows nothing', async () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    expect((await replyTo(`{"a":${deep},"a":1,"id":1.5}`)).error.data.reason).toMatch(/200 levels/);
  });

  test('brackets in strings are not levels', async () => {
    expect(await replyTo(call('echo', 1, [`\\"${'['.repeat(300)}`]))).toHaveProperty('result');
  });

  test('size is counted in bytes', async () => {
    expect(await replyTo(call('echo', 1, ['e'.repeat(999_000)]))).toHaveProperty('result');
    expect((await replyTo(call('echo', 1, ['é'.repeat(500_000)]))).error.data.reason).toMatch(/1 MB/);
  });

  test('a batch’s reply is bounded too', async () => {
    const replies = await replyTo([1, 2, 3, 4].map((id) => call('large', id)));
    expect(replies.map(({ error }) => error?.code)).toEqual([undefined, undefined, -32603, -32603]);
  });

  test('a batch has at most 1000 messages', async () => {
    expect(await replyTo(Array(1000).fill(1))).toHaveLength(1000);
    expect((await replyTo(Array(1001).fill(1))).error.data.reason).toMatch(/1000 messages/);
  });
});

test('stages are reported in order, and stop where a message fails', async () => {
  const stagesOf = async (text: string) => {
    const stages: string[] = [];
    await new Responder({ route, onStage: (stage) => stages.push(stage) }).answer(text);
    return stages.join(' ');
  };
  expect(await stagesOf(JSON.stringify(call('later')))).toBe('receive parse validate route handle respond');
  expect(await stagesOf('{')).toBe('receive fail');
  expect(await stagesOf('{}')).toBe('receive parse fail');
  expect(await stagesOf(JSON.stringify(call('missing')))).toBe('receive parse validate fail');
  expect(await stagesOf(JSON.stringify(call('crash')))).toBe('receive parse validate route fail');
});

describe('any input', () => {
  test('gets -32700, with a spot, exactly when JSON.parse refuses it', async () => {
    const damaged = fc
      .tuple(
        fc.json(),
        fc.nat(),
        fc.string({ unit: fc.constantFrom(...'{}[]",:\\/ \n\u00a0\ufeff0-.ex'), maxLength: 2 }),
      )
      .map(([json, at, junk]) => json.slice(0, at % json.length) + junk + json.slice((at % json.length) + 1));
    await fc.assert(
      fc.asyncProperty(damaged, async (text) => {
        const error = (await replyTo(text))?.error;
        const sound = await Promise.resolve()
          .then(() => JSON.parse(text))
          .then(
            () => true,
            () => false,
          );
        expect(error?.code === -32700).toBe(!sound);
        if (!sound) expect(error.data.offset).toBeLessThanOrEqual(text.length);
      }),
      SEEDED,
    );
  });

  test('in a batch gets one reply for each request', async () => {
    const item = fc.record(
      {
        jsonrpc: fc.constant('2.0'),
        method: fc.constantFrom('echo', 'later', 'crash', 'x'),
        id: fc.integer(),
      },
      { requiredKeys: ['jsonrpc', 'method'] },
    );
    await fc.assert(
      fc.asyncProperty(fc.array(item, { minLength: 1 }), async (batch) => {
        const replies: { id: number }[] = (await replyTo(batch)) ?? [];
        expect(replies.map(({ id }) => id).sort()).toEqual(batch.flatMap(({ id }) => id ?? []).sort());
      }),
      SEEDED,
    );
  });
});
