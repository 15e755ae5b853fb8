import { hasArrived, type History, type Message } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';

const STOP_SIGNALS = ['end of stdin', 'SIGTERM', 'SIGKILL'] as const;

export type Attempt = 'ahead' | 'waiting' | 'ignored' | 'exited' | 'killed' | 'unneeded';

/** What has come of closing stdin, SIGTERM and SIGKILL by `ms`, for the process that was started last. */
export function stopAttemptsAt(history: History, ms: number): Attempt[] {
  const spawned = select(history, { signal: 'spawn' }).findLast(({ at }) => at <= ms)?.order ?? -1;
  const has = (signal: string): Message | undefined =>
    select(history, { signal }).find((message) => message.order > spawned && hasArrived(message, ms));
  const ending = has('killed') ? 'killed' : has('exit') && 'exited';
  const newest = STOP_SIGNALS.findLastIndex(has);
  return STOP_SIGNALS.map((_signal, index) => {
    if (index === newest) return ending ?? 'waiting';
    return index < newest ? 'ignored' : ending ? 'unneeded' : 'ahead';
  });
}
