import { describe, expect, test } from 'vitest';
import { fleetAt } from '@/components/views/pictures/fleet-state';
import { revisionsOf } from '@/lib/protocol/mcp/revisions';
import { makePoster } from '@/lib/sim/poster';
import { stateAt, type History } from '@/lib/trace/history';
import { peakOf, seriesOf, sumOf } from '@/lib/trace/samples';
import { select } from '@/lib/trace/select';
import { play } from '@/test/play';
import { loadDemo } from '../registry';
import { CROWD, MAX_REQUESTS } from './callers';
import { STANDING } from './fleet';
import { eventAt, gained } from './story-values';

const loadBalancer = await loadDemo('load-balancer');

const WITH_SESSIONS = revisionsOf('legacy', loadBalancer.revisions);

async function run(story: string, options: Parameters<typeof play>[1] = {}): Promise<History> {
  return (await play(loadBalancer, { story, ...options })).history;
}

/** The requests that A, B and C were sent. */
function shares(history: History, fromMs = 0): number[] {
  return STANDING.map((name) => gained(history, name, fromMs) + gained(history, `${name}Failed`, fromMs));
}

/** Where the watched client's tool calls went. */
function targets(history: History): string[] {
  return select(history, { from: 'balancer', method: 'tools/call' }).map(({ to }) => to);
}

describe('policies', () => {
  test('round robin deals in turn, and changes nothing in a request', async () => {
    const history = await run('spread');
    expect(targets(history)).toEqual(STANDING);
    expect(history.messages[1]?.text).toBe(history.messages[0]?.text);
    expect(new Set(shares(history)).size).toBe(1);
  });

  test('a call waits for the modelled work, which is a knob', async () => {
    const median = async (workMs: number): Promise<number> =>
      peakOf(await run('spread', { knobs: { workMs } }), 'wait50');
    expect((await median(160)) - (await median(40))).toBeGreaterThan(100);
  });

  test('round robin swamps a small replica, which the median hides', async () => {
    const history = await run('policies');
    expect(sumOf(history, 'cFailed')).toBeGreaterThan(0);
    expect(peakOf(history, 'cOpen')).toBeGreaterThan(3 * peakOf(history, 'aOpen'));
    expect(peakOf(history, 'wait95', 8000)).toBeGreaterThan(5 * peakOf(history, 'wait50', 8000));
  });

  test('weight gives each its registered share', async () => {
    const history = await run('policies', { knobs: { policy: 'weight' } });
    const [a = 0, b = 0, c = 0] = shares(history);
    expect([Math.round(a / c), Math.round(b / c)]).toEqual([4, 4]);
    expect(sumOf(history, 'failed')).toBe(0);
  });

  test('least connections spares it without being told', async () => {
    const history = await run('policies', { knobs: { policy: 'least' } });
    const [a = 0, , c = 0] = shares(history);
    expect(c).toBeLessThan(a);
    expect(sumOf(history, 'failed')).toBe(0);
    expect(peakOf(history, 'wait95')).toBeLessThan(peakOf(await run('policies'), 'wait95') / 3);
  });
});

describe('routing by headers', () => {
  test('sends a call to the replica with its capability, or its region', async () => {
    const { history, marks } = await play(loadBalancer, { story: 'routing' });
    expect(targets(history)).toEqual(['b', 'a', 'c']);
    expect(marks('answered')).toHaveLength(3);
  });

  test('serves a whole mixed load, some of which fails without it', async () => {
    const failed = async (routing: string): Promise<number> =>
      sumOf(await run('routing', { knobs: { routing }, inputs: [[0, 'load']] }), 'failed');
    expect(await failed('on')).toBe(0);
    expect(await failed('off')).toBeGreaterThan(40);
  });

  test.each(WITH_SESSIONS)('turns away %s, whose headers nobody checks', async (revision) => {
    const { messages } = await run('spread', { revision, knobs: { routing: 'on' } });
    expect(messages.filter(({ to }) => STANDING.includes(to))).toEqual([]);
    expect(messages[1]).toMatchObject({ head: { status: 400 } });
  });
});

describe('a replica that dies', () => {
  test('costs calls until health checks leave it out, and none after', async () => {
    const history = await run('health');
    const statuses = history.marks.map(({ at }) => fleetAt(history, 'registry', at)[0]?.status);
    expect(statuses.filter((status, index) => status !== statuses[index - 1])).toEqual([
      'Healthy',
      'Dead, not noticed',
      'Missed a check',
      'Dead, left out',
      'Starting…',
      'Not checked yet',
      'Healthy',
    ]);
    expect(gained(history, 'failed', 0, eventAt(history, 'killed'))).toBe(0);
    expect(sumOf(history, 'failed')).toBeGreaterThan(0);
    expect(gained(history, 'failed', eventAt(history, 'unhealthy') + 250)).toBe(0);
    expect(gained(history, 'a', eventAt(history, 'healthy'))).toBeGreaterThan(40);
  });

  test('costs fewer with frequent checks, and more under least connections', async () => {
    const failed = async (knobs = {}): Promise<number> => sumOf(await run('health', { knobs }), 'failed');
    const usual = await failed();
    expect(await failed({ checkMs: 250 })).toBeLessThan(usual / 2);
    expect(await failed({ policy: 'least' })).toBeGreaterThan(usual * 1.5);
  });

  test('is noticed with no load too', async () => {
    expect(eventAt(await run('health', { inputs: [[0, 'kill']] }), 'unhealthy')).toBeGreaterThan(0);
  });

  test('costs nothing if it is drained instead', async () => {
    const history = await run('health', { inputs: [[1500, 'drain']] });
    expect(gained(history, 'a', 1500, 1750)).toBeGreaterThan(0);
    expect(gained(history, 'a', 1750)).toBe(0);
    expect(stateAt(history, Infinity).aHere).toBe(false);
    expect([sumOf(history, 'answered'), sumOf(history, 'failed')]).toEqual([384, 0]);
  });

  test('finishes its open calls in the story about draining', async () => {
    const history = await run('drain');
    const replicaA = (ms: number): unknown => fleetAt(history, 'registry', ms)[0];
    expect(replicaA(eventAt(history, 'draining'))).toMatchObject({ status: 'Draining', routed: false });
    expect(replicaA(Infinity)).toMatchObject({ status: 'Not running', failed: 0 });
    expect(sumOf(history, 'failed')).toBe(0);
  });

  test('and is replaced can be drained from the still, under load, with no more failures', async () => {
    const { stillMs } = await makePoster(loadBalancer, { story: 'health' });
    const history = await run('health', { inputs: [[stillMs + 1, 'drain']] });
    expect(gained(history, 'answered', eventAt(history, 'draining'))).toBeGreaterThan(40);
    expect(gained(history, 'failed', stillMs)).toBe(0);
    expect(stateAt(history, Infinity).aHere).toBe(false);
  });
});

describe('sessions', () => {
  test.each(WITH_SESSIONS)('round robin loses them on %s', async (revision) => {
    const { history, marks } = await play(loadBalancer, { story: 'sessions', revision });
    expect(history.messages.find(({ from }) => from === 'b')).toMatchObject({ head: { status: 404 } });
    expect(marks('failed')).toHaveLength(1);
    expect(sumOf(history, 'failed')).toBeGreaterThan(sumOf(history, 'answered'));
  });

  test('round robin loses nothing on 2026-07-28', async () => {
    const history = await run('sessions', { revision: '2026-07-28' });
    expect(['answered', 'failed', 'unknown', 'begun'].map((key) => sumOf(history, key))).toEqual([
      96, 0, 0, 0,
    ]);
  });

  test.each(WITH_SESSIONS)('sticky routing fixes it on %s', async (revision) => {
    const history = await run('sessions', { revision, knobs: { sticky: 'on' } });
    expect(['answered', 'failed', 'unknown', 'begun'].map((key) => sumOf(history, key))).toEqual([
      96,
      0,
      0,
      CROWD + 1,
    ]);
  });

  test.each(WITH_SESSIONS)('on %s they die with their replica, and its successor idles', async (revision) => {
    const { history, wire } = await play(loadBalancer, { story: 'stuck', revision });
    const lost = CROWD / STANDING.length + 1;
    expect(['unknown', 'begun'].map((key) => gained(history, key, eventAt(history, 'killed')))).toEqual([
      lost,
      lost,
    ]);
    // Each is seen on both of its hops.
    expect(wire.filter((label) => label.startsWith('initialize '))).toHaveLength(4);
    expect(shares(history, eventAt(history, 'healthy'))[0]).toBe(0);
  });

  test('the prediction has another answer without them', async () => {
    const answer = async (revision?: string): Promise<string | undefined> => {
      const { check } = await makePoster(loadBalancer, { story: 'stuck', revision });
      return check?.options[check.answer];
    };
    expect([await answer(), await answer('2026-07-28')]).toEqual(['None', 'A third, as before']);
  });
});

describe('a rush', () => {
  test('is met by new replicas, which then drain with no loss', async () => {
    const history = await run('rush');
    const sizes = seriesOf(history, 'healthy').filter((size, index, all) => size !== all[index - 1]);
    expect(sizes).toEqual([3, 6, 5, 4, 3]);
    expect(sumOf(history, 'failed')).toBeGreaterThan(0);
    expect(gained(history, 'failed', eventAt(history, 'healthy') + 500)).toBe(0);
    expect(stateAt(history, Infinity)).toMatchObject({ dHere: false, eHere: false, fHere: false });
  });

  test('that builds slowly, over 10,000 calls, loses none', async () => {
    const history = await run('day');
    expect(sumOf(history, 'answered')).toBeGreaterThanOrEqual(10_000);
    expect([sumOf(history, 'failed'), peakOf(history, 'healthy')]).toEqual([0, 6]);
  });

  test('costs more calls the longer a container takes to start', async () => {
    const failed = async (startMs: number): Promise<number> =>
      sumOf(await run('rush', { knobs: { startMs } }), 'failed');
    expect(await failed(8000)).toBeGreaterThan(3 * (await failed(500)));
  });

  test('of sticky sessions never reaches the new replicas', async () => {
    const { history, recording } = await play(loadBalancer, { story: 'rush', revision: '2025-11-25' });
    expect(recording.steps.at(-1)?.caption).toContain('have served nothing');
    expect(peakOf(history, 'healthy')).toBe(6);
    expect(['d', 'e', 'f'].map((key) => sumOf(history, key))).toEqual([0, 0, 0]);
  });

  test('cannot be repeated without bound', { tags: ['full'] }, async () => {
    const inputs = [0, 1, 2].map((turn): [number, string, string] => [turn * 70_000, 'rush', 'day']);
    const history = await run('rush', { inputs });
    expect(sumOf(history, 'answered') + sumOf(history, 'failed')).toBe(MAX_REQUESTS);
  });
});
