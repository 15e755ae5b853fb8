import * as z from 'zod';
import { REVISIONS } from '../../protocol/mcp/revisions';
import { MAX_STORY_STEPS } from '../../trace/read';
import { selector } from '../story/schema';

// The shape of the file that `wirewalk story` plays. Editors show the descriptions, through the JSON Schema.

const text = z.string();
const words = text.min(1);
const anything = z.unknown();
const scalar = z.union([text, z.number(), z.boolean()]);

const vary = z
  .array(words)
  .describe('Fields that --check ignores. Each is a key, or the end of a path such as tickets.*.id.');

const send = z.strictObject({
  method: words.describe('A JSON-RPC method, or with protocol: http, an HTTP method.'),
  params: z.union([z.record(text, anything), z.array(anything)]).optional(),
  notification: z.boolean().optional().describe('With protocol: jsonrpc, send no id and wait for no reply.'),
  path: words.optional().describe('HTTP only. By default, the path of the URL on the command line.'),
  query: z.record(text, scalar).optional().describe('HTTP only.'),
  headers: z.record(text, scalar).optional().describe('HTTP only. Pass secrets with --header instead.'),
  body: anything.optional().describe('HTTP only. Text is sent as it is, and anything else as JSON.'),
});

const answer = z.strictObject({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(text, anything).optional(),
});

/** A step has exactly one of these. */
export const VERBS = ['send', 'answer', 'wait', 'cancel'] as const;

const step = z.strictObject({
  send: send.optional().describe('Send a request, and wait for its reply.'),
  answer: answer.optional().describe('Answer the elicitation at which the last step stopped.'),
  wait: z
    .union([z.literal('reply'), selector])
    .optional()
    .describe('Wait for the next message that fits a selector, or for the reply to the open request.'),
  cancel: z.literal(true).optional().describe('Cancel the newest open request, or close the newest stream.'),
  id: words.optional().describe('The step’s name in links and embeds.'),
  caption: text
    .optional()
    .describe('Without a caption, the step is played but the figure does not stop at it.'),
  field: words.optional().describe('The JSON key or header that the inspector opens on.'),
  until: selector.optional().describe('End the step at the first message that fits, in place of the reply.'),
  everyMs: z
    .int()
    .positive()
    .optional()
    .describe('Poll: send again at this interval until a reply fits `until`.'),
  count: z.int().positive().optional().describe('With wait, how many messages to wait for.'),
  expect: z
    .union([z.enum(['error', 'tool-error']), z.int().min(100).max(599)])
    .optional()
    .describe('The failure that this step is meant to show: error, tool-error or an HTTP status.'),
  read: z
    .record(text, words)
    .optional()
    .describe(
      'Names for values in the step’s message, such as { ticket: body.result.structuredContent.id }.',
    ),
  use: z
    .record(text, words)
    .optional()
    .describe('Where to put values that earlier steps read, such as { params.arguments.id: ticket }.'),
  vary: vary.optional(),
});

export const SERVER_STORY = z
  .strictObject({
    title: words,
    question: text.optional().describe('Shown before the first step.'),
    still: words
      .optional()
      .describe('The id of the key step, which a slide prints and the full player opens on.'),
    protocol: z
      .enum(['mcp', 'jsonrpc', 'http'])
      .optional()
      .describe('Default: mcp. http covers polling and SSE.'),
    revision: z
      .enum(REVISIONS)
      .optional()
      .describe('An MCP revision. Default: the newest that the server has.'),
    elicitation: z
      .literal(true)
      .optional()
      .describe('The client offers elicitation even though no step has an answer.'),
    actors: z
      .strictObject({ client: words.optional(), server: words.optional() })
      .optional()
      .describe('The names in the diagram. An MCP server has its own name by default.'),
    vary: vary.optional(),
    steps: z.array(step).min(1).max(MAX_STORY_STEPS),
  })
  .meta({ title: 'Wirewalk story' });

export type ServerStory = z.infer<typeof SERVER_STORY>;
export type ServerStep = z.infer<typeof step>;
export type Send = z.infer<typeof send>;
export type Answer = z.infer<typeof answer>;
