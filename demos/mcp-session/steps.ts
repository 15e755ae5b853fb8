import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Features } from '@/lib/protocol/mcp/revisions';
import type { View } from '@/lib/sim/demo';
import { arrives, bodyOf, inFlight, isModern, replyTo, type Step } from '@/lib/sim/steps';
import { count } from '@/lib/trace/describe';
import { toolCount } from '../parts/replies';

// What several stories share.

export const NO_PROGRESS_BAR: View[] = [{ type: 'sequence' }, { type: 'inspector' }];

export const hasSessions = ({ http }: Features): boolean => http === 'sessions';
const hasOneStream = ({ http }: Features): boolean => http === 'sse';

export const discovered: Step = {
  id: 'discovered',
  find: replyTo(/^(server\/discover|initialize)/),
  field: 'capabilities',
  caption: ({ features }) =>
    isModern(features)
      ? '`server/discover` tells the client which revisions the server speaks, and what it offers.'
      : 'This revision opens with a handshake. The result of `initialize` says what the server offers.',
};

export const listening: Step[] = [
  {
    id: 'listening',
    find: arrives(/acknowledged/),
    only: isModern,
    anyOrder: true,
    field: 'toolsListChanged',
    caption: 'The reply to `subscriptions/listen` is a stream. It stays open for news of the tool list.',
  },
  {
    id: 'news-stream',
    find: inFlight(/^GET/),
    only: hasSessions,
    anyOrder: true,
    field: 'Mcp-Session-Id',
    caption:
      'A GET opens a stream for this session’s news. Changes to the tool list will come on it unasked.',
  },
  {
    id: 'one-stream',
    find: arrives(/endpoint/),
    only: hasOneStream,
    anyOrder: true,
    caption: 'A GET opens the one stream for all replies and news. Its first event says where to POST.',
  },
];

export const listed: Step = {
  id: 'listed',
  find: replyTo(/^tools\/list/),
  field: 'inputSchema',
  caption: (context) =>
    `\`tools/list\` describes ${toolCount(context)}, each with a name, a purpose and a schema for its arguments.`,
};

export const searched: Step = {
  id: 'searched',
  find: replyTo(/search_files/),
  field: 'content',
  caption(context) {
    const { content } = bodyOf<{ result: CallToolResult }>(context).result;
    return `\`search_files\` answers with \`content\`, an array. Here it holds ${count(content.length, 'block')} of text.`;
  },
};

export const jobStarts: Step = {
  id: 'call',
  find: arrives(/^tools\/call index_files/),
  field: 'progressToken',
  caption: 'The client calls `index_files`, and asks for progress by sending a `progressToken`.',
};

export const firstReport: Step = {
  id: 'first',
  find: arrives(/progress 1/),
  field: 'progressToken',
  caption: ({ features }) =>
    hasOneStream(features)
      ? 'Reports come on the stream that all calls share. The token says which call each is about.'
      : 'The server answers with a stream, and keeps it open. Each report repeats the token.',
};

export const wholeJob: Step[] = [
  jobStarts,
  firstReport,
  {
    id: 'third',
    find: inFlight(/progress 3/),
    field: 'progress',
    caption: 'The third report is on its way. It has no `id`, so nothing answers it.',
  },
  {
    id: 'result',
    find: replyTo(/index_files/),
    field: 'content',
    caption: ({ features }) =>
      `The result comes last, on the same stream, ${hasOneStream(features) ? 'which stays open' : 'and ends it'}.`,
  },
];

export const ending: Step[] = [
  {
    id: 'ended',
    find: arrives(({ part }) => part === 'close'),
    only: (features) => !hasSessions(features),
    caption: ({ features }) =>
      isModern(features)
        ? 'To end, the client closes its listening stream. The server has nothing else to forget.'
        : 'To end, the client closes the stream. The session goes with it.',
  },
  {
    id: 'deleted',
    find: arrives(/^DELETE/),
    only: hasSessions,
    field: 'Mcp-Session-Id',
    caption:
      'To end, the client closes its stream and sends DELETE, so that the server can forget the session.',
  },
];
