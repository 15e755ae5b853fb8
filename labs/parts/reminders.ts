import { need } from '@/lib/exercise/goal';
import type { CallOptions } from '@/lib/protocol/mcp/client/link';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Lab } from '../runtime/define-lab';
import type { Stage } from '../runtime/stage';
import type { Assistant } from './assistant';
import { callsTo, workingResult } from './mcp-evidence';
import { openAmong, OTHER_TICKETS, type Ticket } from './tickets';

// The tracker's slow tool, which the labs about progress and cancelling both use.

export const REMIND = 'send_reminders';
/** How long `email.js` takes over each reminder. */
export const EMAIL_MS = 2000;
const EMAILED = 'emailed';

export const BUSY_TICKETS: Ticket[] = [
  ...OTHER_TICKETS,
  { id: 64, title: 'Invoices round down', status: 'open' },
  { id: 71, title: 'Map tiles load late', status: 'open' },
];

export const REMINDER_SCENE: Pick<Lab, 'given' | 'notes'> = {
  given: ['tickets.js', 'email.js'],
  notes: { [EMAILED]: { text: 'reminder for #{id} sent' } },
};

/** The user asks for reminders. Each email gets a mark, and each progress report moves the app's bar. */
export async function askForReminders(
  stage: Stage,
  assistant: Assistant,
  { signal, wantsProgress }: Pick<CallOptions, 'signal'> & { wantsProgress?: boolean },
): Promise<void> {
  const { outbox } = await stage.load<{ outbox: { id?: unknown }[] }>('email.js');
  outbox.push = (email) => {
    stage.mark('server', EMAILED, { id: Number(email.id) || 0 });
    return Array.prototype.push.call(outbox, email);
  };
  let bar = {};
  const onProgress: CallOptions['onProgress'] = ({ progress, total }) => {
    bar = { progress: Number(progress) || 0, total: Number(total) || 0 };
    stage.mark('client', MARK.progress, { ...bar, label: 'Sending' });
  };
  const result = await assistant.ask(
    'Send a reminder about each open ticket.',
    REMIND,
    {},
    { signal, ...(wantsProgress && { onProgress }) },
  );
  const failed = !result || Boolean(result.isError);
  const label = failed ? 'Stopped' : 'Finished';
  stage.mark('client', MARK.progress, { ...bar, label, failed });
}

export function emailed(history: History): { id: number; at: number }[] {
  return marksNamed(history, EMAILED).map(({ at, data }) => ({ id: Number(data?.id), at }));
}

/** Requires that the call worked, and that each open ticket got one reminder before it ended. */
export function needAllReminded(history: History, tickets: Ticket[]): void {
  const { packet } = workingResult(history, callsTo(history, REMIND)[0]);
  for (const { id } of openAmong(tickets)) {
    const count = emailed(history).filter((email) => email.id === id && email.at <= packet.at).length;
    need(count > 0, `The tool finished before it had sent a reminder for ticket ${id}.`, packet);
    need(count === 1, `Ticket ${id} got ${count} reminders.`, packet);
  }
}
