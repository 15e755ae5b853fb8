import { need } from '@/lib/exercise/goal';
import { marksNamed } from '@/lib/trace/history';
import { LINK } from '../parts/cast';
import { callsTo, workingResult } from '../parts/mcp-evidence';
import {
  askForReminders,
  BUSY_TICKETS,
  EMAIL_MS,
  emailed,
  needAllReminded,
  REMIND,
  REMINDER_SCENE,
} from '../parts/reminders';
import { EXAMPLE_TICKETS, openAmong } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

const STOPPED = 'stopped';

interface Input extends TrackerCase {
  /** The user presses Stop halfway through this reminder, counting from 1. */
  stopDuring?: number;
  /** The example goes without reports, because `notify` throws on a closed connection, which ends the loop too. */
  wantsProgress?: boolean;
}

export default defineTrackerLab<Input>({
  ...REMINDER_SCENE,
  notes: { ...REMINDER_SCENE.notes, [STOPPED]: { text: 'the user presses Stop' } },
  cases: [
    { name: 'Stopping during the first reminder', input: { tickets: EXAMPLE_TICKETS, stopDuring: 1 } },
    {
      name: 'Stopping later',
      input: {
        tickets: BUSY_TICKETS,
        stopDuring: 3,
        intro: 'We also pressed Stop during the third of five reminders.',
      },
    },
    {
      name: 'Stopping in an app with a progress bar',
      input: {
        tickets: BUSY_TICKETS,
        stopDuring: 2,
        wantsProgress: true,
        intro: 'We also pressed Stop in an app that asks for progress reports.',
      },
    },
    { name: 'Nobody stops', input: { tickets: BUSY_TICKETS, intro: 'We also let a call run to its end.' } },
  ],

  async play(stage, { tickets, stopDuring, wantsProgress }) {
    const assistant = await connectAssistant(stage);
    const stop = new AbortController();
    const asking = askForReminders(stage, assistant, { signal: stop.signal, wantsProgress });
    if (!stopDuring) return asking;
    const pressStop = stage.sleep((stopDuring - 0.5) * EMAIL_MS).then(() => true);
    if (await Promise.race([asking, pressStop])) {
      stage.mark('client', STOPPED);
      assistant.say('user', 'Wait, stop!');
      stop.abort();
    }
    await asking;
    // A tool that ignores the signal gets time to send the rest.
    await stage.sleep((openAmong(tickets).length - stopDuring + 1) * EMAIL_MS);
  },

  goals: [
    {
      text: 'No new reminder starts after Stop',
      check(history, { stopDuring }) {
        if (!stopDuring) return;
        const [call] = callsTo(history, REMIND);
        const [stop] = marksNamed(history, STOPPED);
        if (!stop) {
          const { packet } = workingResult(history, call);
          need(
            stop,
            'Your tool ended before the user could press Stop. It should send one reminder at a time, until the call is cancelled.',
            packet,
          );
        }
        need(emailed(history).length > 0, 'Your tool sent no reminder at all, even before Stop.', stop);
        const heardAt = stop.at + Number(LINK.latencyMs);
        const late = emailed(history).filter(({ at }) => at > heardAt)[1];
        need(
          !late,
          `The user pressed Stop, but your tool went on to send a reminder for ticket ${late?.id}.`,
          late,
        );
      },
    },
    {
      text: 'Without Stop, every reminder goes out',
      check(history, { tickets, stopDuring }) {
        if (!stopDuring) needAllReminded(history, tickets);
      },
    },
  ],
});
