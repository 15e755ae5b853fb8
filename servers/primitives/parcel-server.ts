import { header, type Http } from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { Context } from '@/lib/protocol/mcp/server/context';
import { ToolError } from '@/lib/protocol/mcp/server/definitions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { takesText, textResult, toolServer, type ServerSetting } from '@/mocks/tools';
import { pageReply } from '../web/page';
import { readRequest } from '../web/request';

export const PARCELS = 'https://parcels.example';
/** The browser cookie of the user whom this server serves. */
export const OWNER_COOKIE = 'session=sample-user';

const KEY_PATH = '/api-key';
const MAX_ASKS = 3;
const message = 'Enter your courier’s API key.';
const LINK = { mode: 'url', message, url: PARCELS + KEY_PATH };
/** The specification forbids asking for a secret in a form. It is here to show why. */
const FORM = {
  message,
  requestedSchema: {
    type: 'object',
    properties: { value: { type: 'string', title: 'API key', minLength: 12 } },
    required: ['value'],
  },
};

/** An MCP server for one user, whose tool needs that user's API key, and the web page that takes the key. */
export function createParcelServer(
  setting: ServerSetting,
  asksBy: 'link' | 'form',
): { server: McpServer; page: Http } {
  let key: string | undefined;
  const token = setting.newId();

  async function requireKey(context: Context): Promise<void> {
    // An `accept` means only that the user agreed to open the page, so look for the key each time.
    for (let asks = 1; !key; asks++) {
      if (asks > MAX_ASKS) throw new ToolError('No API key has arrived. Try again when you have one.');
      const name = `key-${asks}`;
      const answers = await context.ask({
        [name]: { method: 'elicitation/create', params: asksBy === 'link' ? LINK : FORM },
      });
      const { action, content } = answers[name] as JsonObject;
      if (action !== 'accept') throw new ToolError('Tracking a parcel needs an API key.');
      if (asksBy === 'form') key = (content as { value: string }).value;
    }
  }

  const server = toolServer('parcels', setting, {
    name: 'track_parcel',
    description: 'Track a parcel by its number.',
    inputSchema: takesText('number'),
    async run({ number }, context) {
      await requireKey(context);
      return textResult(`${number} is out for delivery.`);
    },
  });

  const page: Http = async (request) => {
    const { route, fields } = readRequest(request);
    // Anyone can be sent the link, so the page checks that its visitor is the user who was asked.
    if (header(request.headers, 'Cookie') !== OWNER_COOKIE)
      return pageReply({ title: 'This link isn’t yours', text: 'Sign in as the user who was asked.' }, 403);
    if (route === `GET ${KEY_PATH}`)
      return pageReply({
        title: 'Connect your courier',
        text: 'Make up a key of 12 or more characters. Don’t use a real one.',
        form: { action: KEY_PATH, token, field: 'API key', buttons: ['Save', 'Cancel'] },
      });
    if (route !== `POST ${KEY_PATH}` || fields.token !== token || fields.answer !== 'yes' || !fields.value)
      return pageReply({ title: 'Nothing was saved', text: 'You can close this tab.' });
    key = fields.value;
    return pageReply({ title: 'Your key is saved', text: 'You can close this tab.' });
  };
  return { server, page };
}
