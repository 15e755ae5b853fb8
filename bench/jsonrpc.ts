import jayson from 'jayson';
import { Responder, routeByName, type Answer } from '@/lib/protocol/jsonrpc/responder';
import { median, type Row } from './row';

type Engine = (text: string) => string;

const ROUNDS = 9;
const ROUND_MS = 200;

const sum = (terms: number[]): number => terms.reduce((total, term) => total + term, 0);
const request = (id: number, method: string, params: unknown): object => ({
  jsonrpc: '2.0',
  id,
  method,
  params,
});

const responder = new Responder({
  route: routeByName({ sum: (params) => sum(params as number[]), echo: (params) => params }),
});
const server = new jayson.Server({
  sum: (params: number[], done: (error: null, result: unknown) => void) => done(null, sum(params)),
  echo: (params: unknown, done: (error: null, result: unknown) => void) => done(null, params),
});

// With synchronous methods both engines answer before they return, which `timeRound` checks.
const ours: Engine = (text) => (responder.answer(text) as Answer).text;
const theirs: Engine = (text) => {
  let reply = '';
  server.call(text, (error: unknown, response: unknown) => (reply = JSON.stringify(error ?? response)));
  return reply;
};

const WORKLOADS: Record<string, (id: number) => unknown> = {
  'one small call': (id) => request(id, 'sum', [id, 2, 4]),
  'a batch of 50': (id) => Array.from({ length: 50 }, (_, index) => request(index, 'sum', [id, index])),
  '60 kB echoed': (id) =>
    request(
      id,
      'echo',
      Array.from({ length: 700 }, (_, line) => ({
        path: `src/file-${id}.ts`,
        line,
        text: 'export const "tide" = [high, low]; // TODO',
      })),
    ),
};

function timeRound(engine: Engine, texts: string[]): number {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < ROUND_MS) {
    for (const text of texts)
      if (!engine(text).includes('"result"')) throw new Error('An engine gave no result.');
    calls += texts.length;
  }
  return (1000 * calls) / (performance.now() - start);
}

/** Text in, text out. The engines take turns, so that both meet the same noise. */
export function benchJsonRpc(): Row[] {
  const perSecond = (rate: number): string =>
    `${rate >= 10_000 ? `${Math.round(rate / 1000)}k` : Math.round(rate)}/s`;
  return Object.entries(WORKLOADS).map(([name, make]) => {
    const texts = Array.from({ length: 50 }, (_, id) => JSON.stringify(make(id)));
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: timeRound(ours, texts),
      theirs: timeRound(theirs, texts),
    }));
    const ratio = median(rounds.map((round) => round.ours / round.theirs));
    return {
      work: `JSON-RPC, ${name}`,
      ours: perSecond(median(rounds.map((round) => round.ours))),
      peer: `jayson ${perSecond(median(rounds.map((round) => round.theirs)))}`,
      ratio: `${ratio.toFixed(2)}x`,
      target: { text: '1x', met: ratio >= 1 },
    };
  });
}
