import { emptyReply, header, jsonReply, type Http } from '@/lib/protocol/http';
import { pageReply, redirect } from '../web/page';
import { readRequest } from '../web/request';

export const NOTES = 'https://notes.example';
export const DEPUTY = 'https://mcp.example';
/** The one client that the notes service knows. The MCP server uses it on behalf of every app. */
export const DEPUTY_ID = 'mcp-server';
/** Left in the browser when the user first allowed the MCP server. */
export const CONSENT_COOKIE = `allowed=${DEPUTY_ID}`;
export const PRIVATE_NOTE = 'The door code is 4821.';

/** Another company's API, with its own sign-in. It does nothing wrong. */
export function createNotesService(newId: () => string): Http {
  const codes = new Set<string | undefined>();
  const token = newId();
  return async (request) => {
    const { route, fields } = readRequest(request);
    if (route === 'GET /authorize' && fields.client_id === DEPUTY_ID) {
      if (header(request.headers, 'Cookie') !== CONSENT_COOKIE)
        return pageReply({ title: 'Sign in first', text: 'You haven’t allowed this client.' }, 401);
      const code = newId();
      codes.add(code);
      return redirect(`${DEPUTY}/callback`, { code, state: fields.state ?? '' });
    }
    if (route === 'POST /token' && codes.delete(fields.code))
      return jsonReply(JSON.stringify({ access_token: token, token_type: 'Bearer' }));
    if (route === 'GET /notes' && header(request.headers, 'Authorization') === `Bearer ${token}`)
      return { status: 200, headers: { 'Content-Type': 'text/plain' }, body: PRIVATE_NOTE };
    return emptyReply(400);
  };
}
