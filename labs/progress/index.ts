import { paramsOf, quote, saidBy, type Said } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { History } from '@/lib/trace/history';
import { CHAT } from '../parts/assistant';
import { callsTo, workingResult } from '../parts/mcp-evidence';
import {
  askForReminders,
  BUSY_TICKETS,
  emailed,
  needAllReminded,
  REMIND,
  REMINDER_SCENE,
} from '../parts/reminders';
import { EXAMPLE_TICKETS, openAmong } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

interface Input extends TrackerCase {
  wantsProgress: boolean;
}

function reports(history: History): Said[] {
  return saidBy(history, 'server').filter(({ json }) => json.method === 'notifications/progress');
}

export default defineTrackerLab<Input>({
  ...REMINDER_SCENE,
  views: [{ type: 'sequence' }, CHAT, { type: 'progress' }, { type: 'inspector' }],
  cases: [
    { name: 'Two open tickets', input: { tickets: EXAMPLE_TICKETS, wantsProgress: true } },
    {
      name: 'Five open tickets',
      input: {
        tickets: BUSY_TICKETS,
        wantsProgress: true,
        intro: 'We also tried a team with five open tickets.',
      },
    },
    {
      name: 'An app with no progress bar',
      input: {
        tickets: EXAMPLE_TICKETS,
        wantsProgress: false,
        intro: 'We also tried an app that sends no `progressToken`.',
      },
    },
  ],

  async play(stage, { wantsProgress }) {
    await askForReminders(stage, await connectAssistant(stage), { wantsProgress });
  },

  goals: [
    {
      text: 'The app hears about each reminder',
      check(history, { tickets, wantsProgress }) {
        if (!wantsProgress) return;
        needAllReminded(history, tickets);
        const [call] = callsTo(history, REMIND);
        const { packet } = workingResult(history, call);
        const all = reports(history);
        const seconds = Math.round((packet.at - call.packet.at) / 1000);
        need(
          all.length > 0,
          `The app waited ${seconds} seconds, and got no \`notifications/progress\`.`,
          packet,
        );
        const { _meta: meta } = paramsOf(call);
        const token = isObject(meta) && meta.progressToken;
        for (const report of all) {
          const { progressToken } = paramsOf(report);
          need(
            progressToken === token,
            `The call’s \`progressToken\` is ${quote(token)}, but the report’s is ${quote(progressToken ?? 'missing')}, so the app ignored the report.`,
            report.packet,
          );
        }
        const emails = emailed(history);
        for (const [index, email] of emails.entries()) {
          const next = emails[index + 1]?.at ?? email.at;
          need(
            next === email.at || all.some(({ packet: { at } }) => at >= email.at && at < next),
            `The reminder for ticket ${email.id} went out, and the next one started, with no report in between.`,
            email,
          );
        }
      },
    },
    {
      text: 'The bar shows how much is done',
      check(history, { tickets, wantsProgress }) {
        if (!wantsProgress) return;
        need(reports(history).length > 0, 'The bar never moved, because no report arrived.');
        const open = openAmong(tickets).length;
        let previous = -Infinity;
        for (const report of reports(history)) {
          const { packet } = report;
          const { progress, total } = paramsOf(report);
          need(
            typeof progress === 'number' && typeof total === 'number',
            `A bar needs two numbers, but \`progress\` is ${quote(progress ?? 'missing')} and \`total\` is ${quote(total ?? 'missing')}.`,
            packet,
          );
          need(
            progress > previous,
            `\`progress\` went from ${previous} to ${progress}. It must go up with each report.`,
            packet,
          );
          previous = progress;
          // Any unit will do, and a report may count the reminder that is about to be sent.
          const done = emailed(history).filter(({ at }) => at <= packet.at).length;
          const claimed = Math.round((progress / total) * open);
          need(
            progress <= total && (claimed === done || claimed === done + 1),
            `The report says ${progress} of ${total}, but your tool had sent ${done} of ${open} reminders.`,
            packet,
          );
        }
      },
    },
    {
      text: 'Only an app that asks gets reports',
      check(history, { tickets, wantsProgress }) {
        const [report] = reports(history);
        if (wantsProgress) return need(report, 'This app asked for reports, and got none.');
        need(!report, 'Your tool sent a report anyway. Check for the token first.', report?.packet);
        needAllReminded(history, tickets);
      },
    },
  ],
});
