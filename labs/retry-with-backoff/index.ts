import { need } from '@/lib/exercise/goal';
import { jsonReply } from '@/lib/protocol/http';
import { count } from '@/lib/trace/describe';
import type { Exchange, History, Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { API, LINK, SERVER, YOUR_CLIENT } from '../parts/cast';
import { drawCall, drawnCalls, inWords, outcomeOf } from '../parts/drawn-calls';
import { defineLab } from '../runtime/define-lab';
import { print } from '../runtime/problem';
import { LabResponse } from '../runtime/web/response';

interface Input {
  clients: number;
  /** Without it, the server stays down. */
  outageMs?: number;
}

const ATTEMPTS = 6;
/** The run ends when a client has made this many, so that a loop with no limit gets a missed goal and not a flood. */
const MAX_ATTEMPTS = 10;
const CROWD = 20;
const CROWD_STORY = `We also ran ${CROWD} clients against a server that stayed down.`;
/** On average, the last wait must be this many times the first. Doubling gives 16, and a random fixed wait about 1. */
const MIN_GROWTH = 2.5;
const MIN_SPREAD_MS = 50;
const STATUS = 'server-status';

const pathOf = (client: number): string => `/orders/${client + 1}`;

function attemptsOf({ exchanges }: History, client: number): Exchange[] {
  return [...exchanges.values()].filter(({ request }) => request.head.url === pathOf(client));
}

/** The crowd's first retries, then their second ones, and so on, with how long each client had waited. */
function retryRounds(history: History): { request: Message; waitMs: number }[][] {
  const clients = Array.from({ length: CROWD }, (_, client) =>
    attemptsOf(history, client).flatMap(({ replies }, index, all) => {
      const request = all[index + 1]?.request;
      return request ? { request, waitMs: Math.max(0, request.at - (replies[0]?.endAt ?? Infinity)) } : [];
    }),
  );
  const rounds = Math.min(ATTEMPTS - 1, ...clients.map(({ length }) => length));
  need(
    rounds > 1,
    `${CROWD_STORY} Some of them made only ${count(rounds + 1, 'attempt')}. Allow ${ATTEMPTS}.`,
  );
  return Array.from({ length: rounds }, (_, round) => clients.flatMap((retries) => retries[round] ?? []));
}

export default defineLab<Input>({
  program: 'module',
  files: ['retry.js'],
  actors: [{ id: 'app', name: 'App', role: 'client', icon: 'browser' }, YOUR_CLIENT, SERVER],
  you: 'client',
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: { [STATUS]: { text: '{text}' } },
  cases: [
    { name: 'A short outage', input: { clients: 1, outageMs: 2000 } },
    { name: `${CROWD} clients, and a server that stays down`, input: { clients: CROWD } },
  ],

  async play(stage, { clients, outageMs = Infinity }) {
    const send = await stage.exported<(url: string) => unknown>('retry.js', 'fetchWithRetries');
    let up = false;
    stage.mark('server', STATUS, { text: 'down for a deploy' });
    const deployed =
      outageMs < Infinity &&
      stage.sleep(outageMs).then(() => {
        up = true;
        stage.mark('server', STATUS, { text: 'up again' });
      });
    await new Promise<unknown>((end) => {
      const seen: string[] = [];
      const link = stage.network.connect(
        'client',
        'server',
        async ({ url }) => {
          seen.push(url);
          if (!up && clients > 1 && seen.filter((each) => each === url).length >= MAX_ATTEMPTS)
            end(undefined);
          return up ? jsonReply('{"status":"shipped"}') : jsonReply('{"error":"Deploying"}', 503);
        },
        LINK,
      );
      stage.hosts.set(API, link);
      const calls = Array.from({ length: clients }, (_, client) => {
        const url = API + pathOf(client);
        const work = async (): Promise<string> => {
          const value = await send(url);
          return value instanceof LabResponse ? `status ${value.status}` : print(value);
        };
        return drawCall(
          stage,
          ['app', 'client'],
          'fetchWithRetries(url)',
          url,
          work,
          (text) => `returns ${text}`,
        );
      });
      void Promise.allSettled([...calls, deployed]).then(end);
    });
  },

  goals: [
    {
      text: 'It gets through a short outage',
      check(history, { outageMs }) {
        if (!outageMs) return;
        const outcome = outcomeOf(drawnCalls(history, 'client')[0]);
        const attempts = attemptsOf(history, 0);
        const last = attempts.at(-1)?.request;
        need(
          last,
          `Your function ${inWords(outcome)} without fetching the URL that it was given.`,
          outcome.packet,
        );
        need(
          last.endAt >= outageMs,
          `Your code gave up after ${count(attempts.length, 'attempt')} in ${formatMs(outcome.packet.at)}, but the server was down for ${formatMs(outageMs)}.`,
          outcome.packet,
        );
        need(
          attempts.filter(({ request }) => request.endAt > outageMs).length <= 1,
          'The server had already answered 200, but your code sent the request again.',
          last,
        );
        need(
          outcome.value === 'status 200',
          `The server came back and answered 200, but your function ${inWords(outcome)}. Return that response.`,
          outcome.packet,
        );
      },
    },
    {
      text: 'The waits get longer',
      check(history, { outageMs }) {
        if (outageMs) return;
        const rounds = retryRounds(history);
        const waits = rounds.map((round) => round.reduce((sum, { waitMs }) => sum + waitMs, 0) / CROWD);
        const [first = 0, last = 0] = [waits[0], waits.at(-1)];
        const request = rounds.at(-1)?.[0]?.request;
        need(
          Math.max(...waits) > 0,
          'Your code doesn’t wait between attempts. Each retry leaves at once.',
          request,
        );
        need(
          last >= first * MIN_GROWTH && waits.every((wait, index) => wait >= (waits[index - 1] ?? 0) / 2),
          `${CROWD_STORY} On average, they waited ${waits.map(formatMs).join(', then ')}. Double the wait after each failure.`,
          request,
        );
      },
    },
    {
      text: 'Clients don’t all retry at once',
      check(history, { outageMs }) {
        if (outageMs) return;
        for (const [index, round] of retryRounds(history).entries()) {
          const times = round.map(({ request }) => request.at);
          const spread = Math.max(...times) - Math.min(...times);
          need(
            spread >= MIN_SPREAD_MS,
            `${CROWD_STORY} They all sent attempt ${index + 2} ${spread < 1 ? 'at the same moment' : `within ${formatMs(spread)}`}. Pick each wait at random, between 0 and the backoff.`,
            round[0]?.request,
          );
        }
      },
    },
    {
      text: 'It gives up after six attempts',
      check(history, { outageMs }) {
        if (outageMs) return;
        const calls = drawnCalls(history, 'client');
        const all = calls.map((_, client) => attemptsOf(history, client));
        const most = all.reduce((a, b) => (b.length > a.length ? b : a), []);
        need(
          most.length === ATTEMPTS,
          `${CROWD_STORY} One of them made ${count(most.length, 'attempt')}, and the limit is ${ATTEMPTS}.`,
          (most[ATTEMPTS] ?? most.at(-1))?.request,
        );
        const waiting = calls.find(({ outcome }) => !outcome);
        need(
          !waiting,
          `${CROWD_STORY} After ten minutes, one of them still hadn’t given up.`,
          waiting?.packet,
        );
      },
    },
  ],
});
