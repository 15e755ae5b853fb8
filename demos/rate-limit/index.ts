import { sleep } from '@/lib/protocol/clock';
import { header, type Http } from '@/lib/protocol/http';
import { peek } from '@/lib/protocol/mcp/server/http';
import { defineDemo } from '@/lib/sim/define-demo';
import { unlessExpected } from '@/lib/sim/expected';
import { unrecorded } from '@/lib/sim/network';
import { marksNamed } from '@/lib/trace/history';
import { peakOf } from '@/lib/trace/samples';
import { withBearer } from '@/servers/infra/bearer';
import { BoundedQueue, queued } from '@/servers/infra/queue';
import { heedRetryAfter, retry } from '@/servers/infra/retry';
import { rateLimited, TokenBucket } from '@/servers/infra/token-bucket';
import { bars, chart, lines } from '../parts/views/charts';
import { busyHost, sendSteadily } from '../parts/clients/crowd';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import {
  clientOver,
  callBudget,
  counted,
  markEvent,
  quietServer,
  STREAMABLE,
} from '../parts/servers/server-load';
import { createSwitch } from '../parts/clients/switch';
import { createBurstTally } from '../parts/views/tally';

const SAMPLE_MS = 200;
const TOOL = 'git_status';
const WORKERS = 2;
const ATTEMPTS = 4;
/** Long enough to see a bucket fill again. */
const AFTERMATH_MS = 2000;
const [BUSY, POLITE] = ['busy-caller', 'polite-caller'];

export default defineDemo({
  id: 'rate-limit',
  version: 1,
  title: 'Rate limits and queues',
  summary: 'Send a server more calls than it can take. Empty a token bucket, and fill a queue.',
  lesson: 'resilience',
  revisions: STREAMABLE,
  simplified:
    'The busy client sends real calls, but they are only counted, and it never retries. Only tool calls are limited. Fixed strings stand in for access tokens, and a call’s work is just a wait.',
  knobs: {
    guard: {
      label: 'Limit with',
      options: { bucket: 'Token bucket', queue: 'Bounded queue' },
      initial: 'bucket',
    },
    load: { label: 'Calls a second', min: 10, max: 500, step: 10, initial: 30 },
    forMs: { label: 'Burst lasts', min: 1000, max: 20_000, step: 1000, initial: 3000, unit: 'ms' },
    capacity: { label: 'Bucket size', min: 1, max: 100, step: 1, initial: 20 },
    refill: { label: 'Tokens a second', min: 1, max: 50, step: 1, initial: 10 },
    buckets: {
      label: 'Buckets',
      options: { shared: 'One for all', each: 'One per client' },
      initial: 'shared',
    },
    places: { label: 'Places in the queue', min: 0, max: 100, step: 5, initial: 10 },
    workMs: { label: 'Work per call', min: 20, max: 200, step: 10, initial: 100, unit: 'ms' },
    latencyMs: latencyKnob(20),
  },
  views: [
    { type: 'board', title: 'The limit', mark: 'limit', empty: '', picture: 'limiter' },
    chart(
      'The busy client',
      bars('Its calls', { served: ['served', 'server'], refused: ['refused', 'fault'] }),
      lines('The bucket', { tokens: ['tokens', 'third', 'token'] }, { when: 'bucket' }),
      lines('The queue', { waiting: ['waiting', 'third'] }, { when: 'queue' }),
      lines(
        'A served call takes',
        { wait95: ['(95th percentile)', 'client'] },
        { when: 'queue', unit: 'ms' },
      ),
    ),
    { type: 'sequence' },
    { type: 'inspector' },
  ],
  notes: { waits: { text: 'waits {seconds} s, as told' } },

  start(world) {
    const { clock, knobs, network } = world;
    world.cast(
      { id: 'client', name: 'Polite client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    world.setState({ [knobs.guard]: true });
    world.mark('server', 'limit', {
      guard: knobs.guard,
      size: knobs.guard === 'bucket' ? knobs.capacity : knobs.places,
      refill: knobs.refill,
      workers: WORKERS,
    });

    const size = { clock, capacity: knobs.capacity, perSecond: knobs.refill };
    const [first, second] = [new TokenBucket(size), new TokenBucket(size)];
    const queue = new BoundedQueue({ workers: WORKERS, places: knobs.places });
    const tally = createBurstTally(world, SAMPLE_MS, (): Record<string, number> =>
      knobs.guard === 'bucket' ? { tokens: Math.floor(first.tokens) } : { waiting: queue.waiting },
    );

    const host = busyHost(world, quietServer(world));
    const working: Http = async (request) => {
      await sleep(clock, knobs.workMs, request.signal);
      return host(request);
    };
    const guarded =
      knobs.guard === 'queue'
        ? queued(working, queue)
        : rateLimited(working, {
            ...size,
            bucketFor: ({ headers }) =>
              knobs.buckets === 'each' && header(headers, 'Authorization') === `Bearer ${POLITE}`
                ? second
                : first,
          });
    const http = network.connect(
      'client',
      'server',
      (request) => (peek(request.body ?? '')?.method === 'tools/call' ? guarded : host)(request),
      linkFromKnobs(world),
    );

    const busy = clientOver(
      world,
      withBearer(unrecorded(http), () => BUSY),
    );
    const polite = clientOver(world, heedRetryAfter(withBearer(http, () => POLITE)));

    async function callAndCount(): Promise<void> {
      const startMs = clock.now();
      const served = await busy.callTool(TOOL).catch(unlessExpected);
      tally.count(served ? 'served' : 'refused');
      if (served) tally.time('wait', clock.now() - startMs);
    }

    const hasRoom = callBudget(world);
    async function burst(): Promise<void> {
      const pace = { perSecond: knobs.load, forMs: knobs.forMs };
      if (!hasRoom((pace.perSecond * pace.forMs) / 1000)) return;
      const calls: Promise<void>[] = [];
      await sendSteadily(world, pace, () => calls.push(callAndCount()));
      markEvent(world, 'The busy client stops');
      await Promise.all([...calls, sleep(clock, AFTERMATH_MS)]);
    }
    return { world, polite, bursting: createSwitch(world, 'bursting', () => tally.during(burst)) };
  },

  actions: {
    burst: { label: 'Send a burst', tone: 'fault', unless: 'bursting', run: ({ bursting }) => bursting.on() },
    call: {
      label: 'Call politely',
      tone: 'primary',
      run: ({ world, polite }) =>
        retry(() => polite.callTool(TOOL), {
          clock: world.clock,
          attempts: ATTEMPTS,
          backoff: () => 0,
          onWait: (ms) => world.mark('client', 'waits', { seconds: ms / 1000 }),
        }),
    },
  },

  moments: { counted },
  values: {
    peakWaitMs: ({ history }) => peakOf(history, 'wait95'),
    politeWasRefused: ({ history }) => marksNamed(history, 'waits').length > 0,
  },
});
