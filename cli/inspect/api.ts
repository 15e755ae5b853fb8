import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { z } from 'zod';
import { ACTIONS_PATH, UPDATES_PATH, type Action } from '@/lib/diagnose/live/messages';
import { JSON_TYPE } from '@/lib/protocol/http';
import { MAX_MESSAGE_BYTES, TOO_LARGE } from '@/lib/protocol/limits';
import { tryParse } from '@/lib/trace/describe';
import { refuse } from '../serve/refuse';
import type { Feed } from './feed';

/** A poll with no news is answered after this long, before any browser gives up on it. */
const HOLD_MS = 20_000;
/** A message grows when it is escaped as a JSON string. */
const MAX_ACTION_CHARS = 2 * MAX_MESSAGE_BYTES;

const object = z.record(z.string(), z.unknown());
/** None of these can name a command or an address. */
const ACTION: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('call'), method: z.string().min(1), params: object }),
  z.strictObject({ type: z.literal('cancel'), call: z.int() }),
  z.strictObject({
    type: z.literal('answer'),
    question: z.int(),
    action: z.enum(['accept', 'decline', 'cancel']),
    content: object.optional(),
  }),
  z.strictObject({ type: z.literal('resend'), text: z.string() }),
  z.strictObject({ type: z.literal('restart') }),
]);
const amount = z.coerce.number().int().min(0).default(0);
const POSITION = z.object({ recording: amount, version: amount, entryCount: amount });

/** Does what the page asks, or throws a message that says why not. */
export type Perform = (action: Action) => void;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

async function sendUpdate(feed: Feed, query: string, response: ServerResponse): Promise<void> {
  const position = POSITION.safeParse(Object.fromEntries(new URLSearchParams(query)));
  if (!position.success) return refuse(response, 400, 'A position is made of whole numbers.');
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), HOLD_MS);
  response.on('close', () => waiting.abort());
  const body = JSON.stringify(await feed.after(position.data, waiting.signal));
  clearTimeout(timer);
  response.writeHead(200, { 'Content-Type': JSON_TYPE, 'Cache-Control': 'no-store' }).end(body);
}

async function takeAction(
  perform: Perform,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) if (body.length <= MAX_ACTION_CHARS) body += chunk;
  if (body.length > MAX_ACTION_CHARS) return refuse(response, 413, `${TOO_LARGE} It was not sent.`);
  const action = ACTION.safeParse(tryParse(body));
  if (!action.success) return refuse(response, 400, 'That is not an action that wirewalk inspect knows.');
  perform(action.data);
  response.writeHead(204).end();
}

/** The endpoints that the page uses. Every request needs the token. */
export function createInspectApi(token: string, feed: Feed, perform: Perform): RequestListener {
  const expected = digest(`Bearer ${token}`);
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!timingSafeEqual(digest(request.headers.authorization ?? ''), expected))
      return refuse(
        response,
        401,
        'The token is missing or wrong. Open the URL that wirewalk inspect printed.',
        {
          'WWW-Authenticate': 'Bearer',
        },
      );
    const [path, query = ''] = (request.url ?? '').split('?');
    if (path === UPDATES_PATH && request.method === 'GET') return sendUpdate(feed, query, response);
    if (path === ACTIONS_PATH && request.method === 'POST') return takeAction(perform, request, response);
    refuse(
      response,
      404,
      'wirewalk inspect has no such endpoint. For the sample servers, run wirewalk serve.',
    );
  }
  return (request, response) =>
    void answer(request, response).catch((error: Error) => refuse(response, 409, error.message));
}
