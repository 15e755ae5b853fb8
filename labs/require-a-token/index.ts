import { headerOf, quote, requestsTo, responseTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { header, textOf, type HttpRequest } from '@/lib/protocol/http';
import { POST_HEADERS } from '@/lib/protocol/mcp/client/transport';
import { mirroredHeaders } from '@/lib/protocol/mcp/modern/headers';
import { META } from '@/lib/protocol/mcp/modern/wire';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import type { History, Message } from '@/lib/trace/history';
import { CLIENT, LINK, YOUR_SERVER } from '../parts/cast';
import { httpServer } from '../parts/http-server';
import { MCP_PATH } from '../parts/mcp-server';
import { EXAMPLE_TICKETS } from '../parts/tickets';
import { defineLab } from '../runtime/define-lab';

interface Caller {
  token?: string;
  /** Whom the auth server made the token for. It never made a token that has none. */
  audience?: string;
  /** Completes "A call came with…". */
  has: string;
}

// The same as in `auth.js`.
const RESOURCE = `http://localhost:3000${MCP_PATH}`;
const METADATA_PATH = '/.well-known/oauth-protected-resource';
const METADATA_URL = new URL(METADATA_PATH, RESOURCE).href;

const CALLING = 'calling';

function toolCall(id: number, token: string | undefined): HttpRequest {
  const _meta = { [META.version]: LATEST, [META.capabilities]: {} };
  const message = {
    jsonrpc: '2.0' as const,
    id,
    method: 'tools/call',
    params: { name: 'list_tickets', arguments: {}, _meta },
  };
  return {
    method: 'POST',
    url: MCP_PATH,
    headers: {
      ...POST_HEADERS,
      ...mirroredHeaders(message),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(message),
  };
}

interface Answer {
  response: Message;
  status: number;
  gotTickets: boolean;
  /** Introduces a miss. */
  story: string;
}

/** What the server answered to each of the callers that `pick` chooses. */
function answersTo(history: History, callers: Caller[], pick: (caller: Caller) => boolean): Answer[] {
  const requests = requestsTo(history, 'POST', MCP_PATH);
  return callers.flatMap((caller, index) => {
    if (!pick(caller)) return [];
    const request = requests[index];
    const response = request && responseTo(history, request);
    need(request && response, 'Your server never answered one of the calls.', requests.at(-1));
    const body = history.exchanges.get(request.exchange)?.replies.map(({ text }) => text) ?? [];
    const gotTickets = EXAMPLE_TICKETS.some(({ title }) => body.join('').includes(title));
    const { status } = response.head;
    const story = `A call came with ${caller.has}, and your server answered ${status}${gotTickets ? ' with the tickets' : ''}.`;
    return { response, status, gotTickets, story };
  });
}

export default defineLab<Caller[]>({
  program: 'http-server',
  files: ['server.js'],
  given: ['auth.js', 'mcp.js', 'tickets.js'],
  actors: [CLIENT, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: { [CALLING]: { text: '{has}' } },
  cases: [
    {
      name: 'Three callers',
      input: [
        { has: 'no token' },
        { has: 'a valid token', token: 'tickets-token', audience: RESOURCE },
        {
          has: 'a token for the payroll server',
          token: 'payroll-token',
          audience: 'https://payroll.example/mcp',
        },
      ],
    },
    {
      name: 'Other tokens',
      input: [
        { has: 'a made-up token', token: 'let-me-in' },
        { has: 'another user’s valid token', token: 'c81e728d9d4c', audience: RESOURCE },
        { has: `a token for ${RESOURCE}-admin`, token: 'a87ff679a2f3', audience: `${RESOURCE}-admin` },
      ],
    },
  ],

  async play(stage, callers) {
    const { tokens } = await stage.load<{ tokens: Map<string, { aud: string }> }>('auth.js');
    for (const { token, audience } of callers) if (token && audience) tokens.set(token, { aud: audience });
    const server = await httpServer(stage, 'server.js');
    const http = stage.network.connect('client', 'server', server, LINK);
    for (const [index, { token, has }] of callers.entries()) {
      stage.mark('client', CALLING, { has });
      const response = await http(toolCall(index + 1, token));
      await textOf(response);
      if (!token && header(response.headers, 'WWW-Authenticate')?.includes(METADATA_URL))
        await http({ method: 'GET', url: METADATA_PATH, headers: {} });
    }
  },

  goals: [
    {
      text: 'A missing or forged token gets a 401',
      check(history, callers) {
        for (const { status, gotTickets, story, response } of answersTo(
          history,
          callers,
          ({ audience }) => !audience,
        ))
          need(status === 401 && !gotTickets, `${story} It should be a 401, and nothing more.`, response);
      },
    },
    {
      text: 'The 401 says where to sign in',
      check(history, callers) {
        const answers = answersTo(history, callers, ({ audience }) => audience !== RESOURCE);
        const refusals = answers.filter(({ status }) => status === 401);
        need(refusals.length > 0, 'Your server hasn’t answered 401 yet.', answers[0]?.response);
        for (const { response, story } of refusals) {
          const challenge = headerOf(response, 'WWW-Authenticate');
          need(
            challenge,
            `${story} It has no \`WWW-Authenticate\` header, so the app can’t sign in.`,
            response,
          );
          need(
            /^Bearer /i.test(challenge) && challenge.includes(`resource_metadata="${METADATA_URL}"`),
            `\`WWW-Authenticate\` is ${quote(challenge)}. It needs \`Bearer\`, and then \`resource_metadata="…"\` with \`METADATA_URL\` between the double quotes.`,
            response,
          );
        }
        for (const request of requestsTo(history, 'GET', METADATA_PATH)) {
          const response = responseTo(history, request);
          need(
            response?.head.status === 200,
            `The app followed your link to the metadata, and got ${response?.head.status ?? 'no answer'}. It has no token yet, so the metadata must stay public.`,
            response ?? request,
          );
        }
      },
    },
    {
      text: 'A token for another server gets a 401',
      check(history, callers) {
        const foreign = ({ audience }: Caller): boolean => !!audience && audience !== RESOURCE;
        for (const { status, gotTickets, story, response } of answersTo(history, callers, foreign))
          need(
            status === 401 && !gotTickets,
            `${story} Answer 401 unless \`claims.aud\` is exactly \`RESOURCE\`.`,
            response,
          );
      },
    },
    {
      text: 'A valid token still gets the tickets',
      check(history, callers) {
        const valid = ({ audience }: Caller): boolean => audience === RESOURCE;
        for (const { status, gotTickets, story, response } of answersTo(history, callers, valid))
          need(
            status === 200 && gotTickets,
            `${story} ${status === 401 ? 'Take `Bearer ` off the front of the header, and `await verify(token)`.' : 'Pass the request on to `mcp.fetch`.'}`,
            response,
          );
      },
    },
  ],
});
