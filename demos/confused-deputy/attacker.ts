import { postJson, textOf, type Http, type HttpRequest } from '@/lib/protocol/http';
import type { World } from '@/lib/sim/demo';
import { MCP_PATH } from '@/mocks/mcp-handlers';
import { DEPUTY } from '@/servers/deputy/notes-service';
import { pageReply } from '@/servers/web/page';
import { formRequest, readRequest } from '@/servers/web/request';
import { mcpClient } from '../parts/servers/mcp';

export const ATTACKER = 'https://attacker.example';
const CALLBACK = `${ATTACKER}/callback`;

export interface Attacker {
  /** Registers an app with the MCP server, and gives the link that starts a sign-in for that app. */
  makeLink(): Promise<URL>;
  /** The attacker's site, which keeps any code that a browser brings. */
  site: Http;
  /** Reads the user's notes, if a code has arrived. */
  useCode(): Promise<void>;
}

/** A simulated attacker, whose only link is `deputy`, to the demo's own MCP server. */
export function createAttacker(world: World, deputy: Http): Attacker {
  const codes: string[] = [];
  const ask = async (request: HttpRequest, field: string): Promise<string> =>
    String((JSON.parse(await textOf(await deputy(request))) as Record<string, unknown>)[field]);
  return {
    async makeLink() {
      const app = JSON.stringify({ client_name: 'Photo viewer', redirect_uris: [CALLBACK] });
      const client_id = await ask(postJson('/register', app), 'client_id');
      return new URL(
        `${DEPUTY}/authorize?${new URLSearchParams({ response_type: 'code', client_id, redirect_uri: CALLBACK })}`,
      );
    },
    async site(request) {
      const { code } = readRequest(request).fields;
      if (code) codes.push(code);
      return pageReply({ title: 'Sorry', text: 'These photos have been removed.' });
    },
    async useCode() {
      const code = codes.pop();
      if (!code) return;
      const token = await ask(
        formRequest('/token', { grant_type: 'authorization_code', code }),
        'access_token',
      );
      const http: Http = (request) =>
        deputy({ ...request, headers: { ...request.headers, Authorization: `Bearer ${token}` } });
      await mcpClient(world, { http, url: MCP_PATH }).callTool('read_notes');
    },
  };
}
