import { headerOf, quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { MARK, type MarkData } from '@/lib/trace/format';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import type { Challenge } from './challenge';
import { feedEventSource } from './stages';

function events(history: History): MarkData[] {
  return marksNamed(history, MARK.dispatched).map(({ data = {} }) => data);
}

function whatCame(history: History): string {
  const all = events(history).map(
    ({ type, data }) => quote(data) + (type === 'message' ? '' : ` as ${quote(type)}`),
  );
  return `The browser delivered ${all.slice(0, 5).join(', ') || 'nothing'}${all.length > 5 ? ' and more' : ''}.`;
}

function needEvent(history: History, type: string, data: string): void {
  need(
    events(history).some((event) => event.type === type && event.data === data),
    whatCame(history),
  );
}

export const writeAStream: Challenge = {
  id: 'write-a-stream',
  title: 'Write an event stream',
  lesson: 'sse',
  task: 'A browser has connected to your stream, but no events arrive. Send it the plain message `low tide`. Then send a `warning` event with two lines of data: `gale` and `stay in port`. Add a comment line too, to keep the connection open. Every line break that you type is sent.',
  stage: feedEventSource,
  boxes: [
    {
      label: 'Body of the stream',
      start: 'data: low tide\ndata: {"event": "warning"}',
      solution: 'data: low tide\n\n: still here\n\nevent: warning\ndata: gale\ndata: stay in port\n\n',
    },
  ],
  goals: [
    { text: '`onmessage` gets `low tide`', check: (history) => needEvent(history, 'message', 'low tide') },
    {
      text: 'A `warning` listener gets both lines in one event',
      check: (history) => needEvent(history, 'warning', 'gale\nstay in port'),
    },
    {
      text: 'A comment keeps the connection alive',
      check: ({ messages }) =>
        need(
          messages.some(({ part, text }) => part === 'chunk' && /^:/m.test(text)),
          'No line of the stream is a comment.',
        ),
    },
  ],
  hints: [
    'The browser only delivers an event when it sees a blank line. The last event needs one too, so end with two line breaks.',
    'Set the event’s type on its own line: `event: warning`. For two lines of data, write two `data:` lines in the same event.',
    'A comment is any line that starts with a colon, such as `: still here`.',
  ],
  moral:
    'Only a blank line ends an event. If your server forgets it, the browser receives all the bytes but your listener never runs.',
};

/** When the first stream ended, and the request with which the browser came back. */
function comeback({ exchanges }: History): { lostAt: number; request: Message } {
  const [first, second] = exchanges.values();
  need(first && second, 'The browser didn’t reconnect within ten seconds.');
  return { lostAt: first.closedAt, request: second.request };
}

export const resumeAStream: Challenge = {
  id: 'resume-a-stream',
  title: 'Resume a broken stream',
  lesson: 'sse',
  task: 'Your stream drops after the events `low` and `rising`. The browser takes 3 seconds to reconnect, and then gets both events again. Make it reconnect faster and tell you which event it saw last. Then send only the new event, `high`.',
  stage: feedEventSource,
  boxes: [
    {
      label: 'First connection',
      start: 'data: low\n\ndata: rising\n\n',
      solution: 'retry: 500\n\nid: 1\ndata: low\n\nid: 2\ndata: rising\n\n',
    },
    {
      label: 'Second connection',
      start: 'data: low\n\ndata: rising\n\ndata: high\n\n',
      solution: 'id: 3\ndata: high\n\n',
    },
  ],
  goals: [
    {
      text: 'The browser reconnects within a second',
      check(history) {
        const { lostAt, request } = comeback(history);
        // It learns of the end one flight after the server.
        const waitMs = request.at - lostAt - (request.endAt - request.at);
        need(waitMs <= 1000, `It waited ${formatMs(waitMs)}.`, request);
      },
    },
    {
      text: 'The new request says that `rising` was the last event',
      check(history) {
        const { request } = comeback(history);
        const id = headerOf(request, 'Last-Event-ID');
        need(id, 'The request has no `Last-Event-ID`.', request);
        const named = events(history).find(({ lastEventId }) => lastEventId === id);
        need(
          named === undefined || named.data === 'rising',
          `\`Last-Event-ID\` is ${quote(id)}, but you first gave that id to ${quote(named?.data)}.`,
          request,
        );
      },
    },
    {
      text: 'The browser gets `low` and `rising`, and only `high` after it reconnects',
      check(history) {
        const { request } = comeback(history);
        const heard = marksNamed(history, MARK.dispatched).filter(({ data }) => data?.data !== '');
        need(heard.map(({ data }) => data?.data).join('\0') === 'low\0rising\0high', whatCame(history));
        need(
          heard.filter(({ at }) => at > request.at).length === 1,
          'The connection must drop between `rising` and `high`.',
        );
      },
    },
  ],
  hints: [
    'A `retry:` line tells the browser how many milliseconds to wait before it reconnects.',
    'Give each event an `id:` line. When the browser reconnects, it sends the last id back in the `Last-Event-ID` header.',
    'The browser doesn’t remove duplicates. On the second connection, leave out the events that it already has.',
  ],
  moral:
    'The browser reconnects by itself and tells you the last id that it saw. Your server has to give out the ids, keep recent events and send the ones that were missed.',
};
