import type { Http } from '@/lib/protocol/http';
import type { World } from '@/lib/sim/demo';
import { count } from '@/lib/trace/describe';
import { MARK, NETWORK } from '@/lib/trace/format';
import { ServiceRegistry, type Instance, type InstanceState } from '@/servers/infra/service-registry';
import type { Knobs } from './knobs';
import { ABROAD, HOME, INDEX, SEARCH, startReplica, type ReplicaPlan } from './replica';

/** Those that every run begins with, and those that the autoscaler may add. */
export const STANDING = ['a', 'b', 'c'];
export const SPARE = ['d', 'e', 'f'];

const USUAL: ReplicaPlan = { workers: 4, region: HOME, tools: [SEARCH, INDEX] };
const PLAIN: ReplicaPlan = { ...USUAL, tools: [SEARCH] };
const FLEETS: Record<Knobs['fleet'], Record<string, ReplicaPlan>> = {
  alike: {},
  uneven: { c: { ...USUAL, workers: 1 } },
  mixed: { a: PLAIN, c: { ...PLAIN, region: ABROAD } },
};
const NEAR_MS = 10;
const FAR_MS = 50;

export function nameOf(replica: string): string {
  return `Replica ${replica.toUpperCase()}`;
}

type Phase = 'stopped' | 'starting' | 'running' | 'draining';

/** A place where one replica can run. The state keys `<name>Here` and `<name>Down` follow it. */
export class Slot {
  readonly #plan: ReplicaPlan;
  readonly #http: Http;
  #phase: Phase = 'stopped';
  #process: { host: Http; instance: Instance } | undefined;
  #cancelStart: (() => void) | undefined;
  #lives = 0;

  constructor(
    private readonly world: World<Knobs>,
    private readonly registry: ServiceRegistry,
    private readonly name: string,
  ) {
    this.#plan = FLEETS[world.knobs.fleet][name] ?? USUAL;
    this.#http = world.network.connect(
      'balancer',
      name,
      (request) => this.#process?.host(request) ?? Promise.reject(new Error('Nothing is listening.')),
      { latencyMs: this.#plan.region === HOME ? NEAR_MS : FAR_MS },
    );
    if (STANDING.includes(name)) this.#run('healthy');
  }

  start(): void {
    if (this.#phase !== 'stopped') return;
    this.#enter('starting');
    this.#cancelStart = this.world.clock.after(this.world.knobs.startMs, () => {
      this.#run('unchecked');
      this.#awaitChecks();
    });
  }

  /** Nobody is told: the registry has to find out. */
  kill(): void {
    if (!this.#process) return;
    this.#stop();
    this.world.network.cut('balancer', this.name);
    announce(this.world, 'killed', `${this.name.toUpperCase()} crashes`, true);
    this.#awaitChecks();
  }

  async drain(): Promise<void> {
    if (this.#phase === 'starting') this.#stop();
    const process = this.#process;
    if (!process || this.#phase !== 'running') return;
    this.#enter('draining');
    await this.registry.drain(process.instance);
    if (this.#process === process) this.#stop();
  }

  #run(state: InstanceState): void {
    const { name } = this;
    const { workers: weight, region, tools } = this.#plan;
    this.#process = {
      host: startReplica(this.world, this.#plan, `${name} ${++this.#lives}`),
      instance: this.registry.register({ name, http: this.#http, weight, region, tools }, state),
    };
    this.#enter('running');
  }

  #stop(): void {
    this.#cancelStart?.();
    this.#process = undefined;
    this.#enter('stopped');
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.world.setState({
      [`${this.name}Here`]: phase !== 'stopped',
      [`${this.name}Down`]: !this.#process,
    });
  }

  /** Health checks alone do not keep a run going, so it is held open until they have seen the change. */
  #awaitChecks(): void {
    this.world.clock.after(3 * this.world.knobs.checkMs, () => {});
  }
}

/** Draws a line across the chart. Steps find it by its `kind`. */
export function announce(world: World, kind: string, text: string, fault = false): void {
  world.mark(NETWORK, MARK.event, { kind, text, fault });
}

/** A registry whose entries are shown in the fleet's picture, and whose changes are drawn on the chart. */
export function shownRegistry(world: World<Knobs>): ServiceRegistry {
  const states = new Map<string, InstanceState | undefined>();
  return new ServiceRegistry((name, instance) => {
    const before = states.get(name);
    states.set(name, instance?.state);
    if (!instance) return world.mark('balancer', 'registry', { replica: name });
    const { state, misses, weight, region, tools } = instance;
    const text = world.knobs.fleet === 'mixed' ? `${region}: ${tools.join(', ')}` : count(weight, 'worker');
    world.mark('balancer', 'registry', { replica: name, state, misses, text });
    if (!before || before === state || state === 'unchecked') return;
    const turn = { healthy: 'joins', unhealthy: 'is left out', draining: 'drains' }[state];
    const ready = [...states.values()].filter((each) => each === 'healthy').length;
    // Spares join together, and share one line.
    const together = state === 'healthy' && SPARE.includes(name);
    announce(world, state, together ? `Has ${ready} ready` : `${name.toUpperCase()} ${turn}`);
  });
}
