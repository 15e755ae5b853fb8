import type { Story } from '@/lib/sim/demo';
import { isLegacy, replyTo, type CaptionContext, type Finder } from '@/lib/sim/steps';
import { formatMs } from '@/lib/trace/units';
import { msOf, spanOf, STAGE, type Heat, type Side } from './stages';

/** Later than the slowest cold race can end. */
const AGAIN_MS = 5000;

function ends(side: Side, heat: Heat, stage?: string): Finder {
  return (history) => {
    const at = spanOf(history, side, heat, stage)?.endAt ?? Infinity;
    return at < Infinity ? { at } : undefined;
  };
}

/** The arrival of the slower side's result. */
function bothEnd(heat: Heat): Finder {
  return (history, _afterMs, endMs) => {
    const at = Math.max(
      ...(['local', 'remote'] as const).map((side) => spanOf(history, side, heat)?.endAt ?? Infinity),
    );
    return replyTo(/^tools\/call/)(history, at - 1, endMs);
  };
}

function verdict({ history }: CaptionContext, heat: Heat): string {
  const [local, remote] = [msOf(history, 'local', heat), msOf(history, 'remote', heat)];
  if (local === remote) return `a dead heat, at ${formatMs(local)}`;
  const [winner, best, worst] = local < remote ? ['local', local, remote] : ['remote', remote, local];
  return `${winner} wins, in ${formatMs(best)} against ${formatMs(worst)}`;
}

export const stories: Record<string, Story> = {
  cold: {
    title: 'The first call',
    question: 'Nothing is running and nothing is connected. Which answer comes first?',
    script: [{ at: 0, action: 'race' }],
    controls: ['spawnMs', 'latencyMs', 'revision'],
    still: 'finish',
    steps: [
      {
        id: 'found',
        find: ends('remote', 'cold', STAGE.dns),
        anyOrder: true,
        caption:
          'The local side has a program to start. The remote one is running, but first it had to be found.',
      },
      {
        id: 'secured',
        find: ends('remote', 'cold', STAGE.tls),
        anyOrder: true,
        caption: ({ history, knobs }) => {
          const ms = msOf(history, 'remote', 'cold', STAGE.tcp) + msOf(history, 'remote', 'cold', STAGE.tls);
          return `TCP and TLS took ${ms / (2 * Number(knobs.latencyMs))} round trips, or ${formatMs(ms)}. Only now can MCP cross the network.`;
        },
      },
      {
        id: 'handshake',
        find: ends('remote', 'cold', STAGE.handshake),
        only: isLegacy,
        anyOrder: true,
        caption: ({ history }) =>
          `This revision shakes hands first. That costs ${formatMs(msOf(history, 'remote', 'cold', STAGE.handshake))} over the network, and ${formatMs(msOf(history, 'local', 'cold', STAGE.handshake))} by pipe.`,
      },
      {
        id: 'checked',
        find: ends('remote', 'cold', STAGE.auth),
        anyOrder: true,
        caption: 'The remote call passes a balancer and has its token checked. A pipe has neither.',
      },
      {
        id: 'spawned',
        find: ends('local', 'cold', STAGE.spawn),
        anyOrder: true,
        caption: ({ history }) =>
          `The local program is ready after ${formatMs(msOf(history, 'local', 'cold', STAGE.spawn))}. From here, its messages have only a pipe to cross.`,
      },
      {
        id: 'finish',
        find: bothEnd('cold'),
        anyOrder: true,
        field: 'content',
        caption: (context) =>
          `From cold, ${verdict(context, 'cold')}. The tool itself needed ${formatMs(msOf(context.history, 'local', 'cold', STAGE.tool))}.`,
      },
    ],
  },

  warm: {
    title: 'Every call after that',
    question: 'The process stays up and the connection stays open. What is left to pay?',
    script: [
      { at: 0, action: 'race' },
      { at: AGAIN_MS, action: 'race' },
    ],
    controls: ['race', 'close', 'workMs', 'latencyMs'],
    still: 'finish',
    steps: [
      {
        id: 'cold',
        find: bothEnd('cold'),
        caption: (context) => `From cold, ${verdict(context, 'cold')}. Both ways are left open.`,
      },
      {
        id: 'local',
        find: ends('local', 'warm'),
        caption: ({ history }) =>
          `Again, with nothing to start. The local call is over in ${formatMs(msOf(history, 'local', 'warm'))}: the tool, and a pipe each way.`,
      },
      {
        id: 'finish',
        find: bothEnd('warm'),
        field: 'content',
        caption: (context) =>
          `Warm, ${verdict(context, 'warm')}. The gap is a round trip, the balancer and the token check.`,
      },
    ],
  },
};
