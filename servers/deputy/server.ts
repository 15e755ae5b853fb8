import { textOf, type Http } from '@/lib/protocol/http';
import { inPage } from '@/mocks/in-page';
import { MCP_PATH, mcpHandlers } from '@/mocks/mcp-handlers';
import { textResult, toolServer, type ServerSetting } from '@/mocks/tools';
import { DeputySignIn } from './sign-in';

/** An MCP server that reads the user's notes from another service, for any app that has signed in. */
export function createDeputy(setting: ServerSetting, notes: Http, asksForEachApp: boolean): Http {
  const signIn = new DeputySignIn(notes, setting.newId, asksForEachApp);
  return async (request) => {
    if (request.url !== MCP_PATH) return signIn.serve(request);
    const token = signIn.notesTokenFor(request);
    if (!token) return { status: 401, headers: { 'WWW-Authenticate': 'Bearer' }, body: '' };
    const server = toolServer('notes', setting, {
      name: 'read_notes',
      description: 'Read the user’s notes.',
      inputSchema: { type: 'object' },
      run: async () =>
        textResult(
          await textOf(
            await notes({ method: 'GET', url: '/notes', headers: { Authorization: `Bearer ${token}` } }),
          ),
        ),
    });
    return inPage(mcpHandlers(server), setting.clock)(request);
  };
}
