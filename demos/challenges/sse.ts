import { MARK, type MarkData } from '@/lib/trace/format';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import type { Challenge } from './challenge';
import { headerOf, need, quote } from './evidence';
import { feedEventSource } from './stages';

function events(history: History): MarkData[] {
  return marksNamed(history, MARK.dispatched).map(({ data = {} }) => data);
}

function whatCame(history: History): string {
  const all = events(history).map(
    ({ type, data }) => quote(data) + (type === 'message' ? '' : ` as ${quote(type)}`),
  );
  return `The browser dispatched ${all.slice(0, 5).join(', ') || 'nothing'}${all.length > 5 ? ' and more' : ''}.`;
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
  task: 'A browser has opened your stream, and hears nothing. Send it the plain message `low tide`. Then send an event of the type `warning`, whose data is two lines: `gale` and `stay in port`. Every line break that you type is sent.',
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
    'An event is dispatched only at a blank line. That goes for the last one too, so end with two line breaks.',
    'The type comes from a field of its own, `event: warning`, and never from the data. Two `data:` lines in one event are joined by a line break.',
    'A line that begins with a colon is a comment.',
  ],
  moral:
    'A blank line is the only thing that ends an event. A server that forgets the last one has sent every byte and delivered nothing.',
};

/** When the first stream ended, and the request with which the browser came back. */
function comeback({ exchanges }: History): { lostAt: number; request: Message } {
  const [first, second] = exchanges.values();
  need(first && second, 'The browser has not come back within ten seconds.');
  return { lostAt: first.closedAt, request: second.request };
}

export const resumeAStream: Challenge = {
  id: 'resume-a-stream',
  title: 'Resume a broken stream',
  lesson: 'sse',
  task: 'Your connection breaks after `low` and `rising`. The browser comes back late, cannot say where it was, and hears both again. Bring it back quickly, let it tell you its place, and go on with `high`.',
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
      text: 'The browser waits a second at most',
      check(history) {
        const { lostAt, request } = comeback(history);
        // It learns of the end one flight after the server.
        const waitMs = request.at - lostAt - (request.endAt - request.at);
        need(waitMs <= 1000, `It waited ${formatMs(waitMs)}.`, request);
      },
    },
    {
      text: 'Its new request says that it got as far as `rising`',
      check(history) {
        const { request } = comeback(history);
        const id = headerOf(request, 'Last-Event-ID');
        need(id, 'The request has no `Last-Event-ID`.', request);
        const named = events(history).find(({ lastEventId }) => lastEventId === id);
        need(
          named === undefined || named.data === 'rising',
          `\`Last-Event-ID\` is ${quote(id)}, which first stood for ${quote(named?.data)}.`,
          request,
        );
      },
    },
    {
      text: 'It gets `low` and `rising`, and after the break only `high`',
      check(history) {
        const { request } = comeback(history);
        const heard = marksNamed(history, MARK.dispatched).filter(({ data }) => data?.data !== '');
        need(heard.map(({ data }) => data?.data).join('\0') === 'low\0rising\0high', whatCame(history));
        need(
          heard.filter(({ at }) => at > request.at).length === 1,
          'The break must come between `rising` and `high`.',
        );
      },
    },
  ],
  hints: [
    'The server sets the wait, in milliseconds, with a `retry:` field.',
    'The browser remembers the last `id:` that it saw, and sends it back as `Last-Event-ID`. Give each event its own.',
    'The browser does not weed out repeats. Leaving out what it has had is your job.',
  ],
  moral:
    'The browser reconnects and names its place. All the rest is up to the server: giving out ids, keeping a log, and replaying from the right point.',
};
