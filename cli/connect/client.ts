import { setTimeout as delay } from 'node:timers/promises';
import { isTooLarge, TOO_LARGE } from '@/lib/protocol/limits';
import { McpClient } from '@/lib/protocol/mcp/client/client';
import type { ClientOptions } from '@/lib/protocol/mcp/client/link';
import { version } from '../../package.json';
import { commandClock } from './command-clock';
import type { Deadline } from './deadline';

/** For each step of ending a process. */
export const GRACE_MS = 1000;

export interface ClientSettings extends Pick<
  ClientOptions,
  'revisions' | 'extensions' | 'handlers' | 'onNotification' | 'listenLate'
> {
  /** What the client calls itself on the wire. */
  name?: string;
  /** Hears of a message that is too large to read. Without this, such a message ends the work. */
  onTooLarge?(): void;
}

export function newClient(
  via: ClientOptions['via'],
  deadline: Deadline,
  {
    name = 'wirewalk-probe',
    revisions,
    extensions,
    handlers,
    onNotification,
    listenLate = true,
    onTooLarge = () => deadline.stop.abort(new Error(TOO_LARGE)),
  }: ClientSettings = {},
): McpClient {
  return new McpClient({
    via,
    clock: commandClock,
    info: { name, version },
    revisions,
    extensions,
    handlers,
    onNotification,
    listenLate,
    probeMs: deadline.stepMs,
    persistent: true,
    onUnreadable: (text) => isTooLarge(text) && onTooLarge(),
  });
}

/** Ends the sessions or the process, but does not wait long for a server that will not let go. */
export async function leave(...clients: { close(): unknown }[]): Promise<void> {
  await Promise.race([Promise.all(clients.map((client) => client.close())), delay(3 * GRACE_MS)]);
}
