import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { arrives, inFlight, type CaptionContext, type Finder, type Step } from '@/lib/sim/steps';
import { count, describe } from '@/lib/trace/describe';

// Steps that several stories share.

/** The JSON-RPC reply to a request whose label fits. Calls overlap on a slow network, so order will not do. */
export function replyTo(request: RegExp, reply = /^(result|error)/): Finder {
  return (history, ...rest) =>
    arrives((message) => {
      const asked = history.exchanges.get(message.exchange)?.request;
      return (
        asked !== undefined && request.test(describe(asked).label) && reply.test(describe(message).label)
      );
    })(history, ...rest);
}

/** The JSON of the step's message. */
export function bodyOf<Body>({ message }: CaptionContext): Body {
  return (message && describe(message).json) as Body;
}

export function toolCount(context: CaptionContext): string {
  return count(bodyOf<{ result: { tools: Tool[] } }>(context).result.tools.length, 'tool');
}

export const discovered: Step = {
  id: 'discovered',
  find: replyTo(/^server\/discover/),
  field: 'capabilities',
  caption: '`server/discover` tells the client which revisions the server speaks, and what it offers.',
};

export const listening: Step = {
  id: 'listening',
  find: arrives(/acknowledged/),
  field: 'toolsListChanged',
  caption: 'The reply to `subscriptions/listen` is a stream. It stays open for news of the tool list.',
};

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
  caption: 'The server answers with a stream, and keeps it open. Each report repeats the token.',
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
    caption: 'The result comes last, on the same stream, and ends it.',
  },
];

export const ended: Step = {
  id: 'ended',
  find: arrives(({ part }) => part === 'close'),
  caption: 'To end, the client closes its listening stream. The server has nothing else to forget.',
};
