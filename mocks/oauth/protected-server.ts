import { http, type HttpHandler } from '../msw';
import { jsonResponse, toResponse } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { parseJson } from '@/lib/protocol/jsonrpc/parse';
import { isReadable } from '@/lib/protocol/mcp/server/http';
import { streamableHttp } from '@/lib/protocol/mcp/server/streamable-http';
import { scopesIn } from '@/lib/protocol/oauth/challenge';
import { asMcpTool, createFileServer } from '../file-server';
import type { Project } from '../project';
import { writeFileTool } from '../project-tools';
import type { ServerSetting } from '../tools';
import { READ, WRITE } from './scopes';
import type { OAuthSetting } from './setting';
import { InvalidToken, verifyToken } from './tokens';
import { wellKnownPath } from './wire';

export interface ProtectedSetting extends OAuthSetting {
  /** The authorization server whose tokens it takes. */
  issuer(origin: string): string;
  /** To show what the check is for. */
  skipAudience?: boolean;
}

/** The sample MCP server, with `write_file`, as an OAuth resource server. */
export function protectedHandlers(
  project: Project,
  mcp: ServerSetting,
  setting: ProtectedSetting,
): HttpHandler[] {
  const { clock, path, originOf, skipAudience } = setting;
  const metadataPath = wellKnownPath('protected-resource', path);
  const server = createFileServer(project, mcp);
  const writer = asMcpTool(writeFileTool(project));
  server.tools.add(writer);
  const answer = streamableHttp(server);

  /** It goes by the body, which is what will be run, and by each message of a batch. */
  function scopesNeeded(body: string): string[] {
    const messages = [isReadable(body) ? parseJson(body) : undefined].flat();
    const writes = (message: unknown): boolean =>
      isObject(message) &&
      message.method === 'tools/call' &&
      isObject(message.params) &&
      message.params.name === writer.name;
    return messages.some(writes) ? [READ, WRITE] : [READ];
  }

  async function serve({ request }: { request: Request }): Promise<Response> {
    const { method, headers, signal } = request;
    const origin = originOf(request);
    const body = method === 'POST' ? await clock.track(request.text()) : '';
    const needed = scopesNeeded(body);
    const challenge = (status: number, error?: string, why?: string, claim?: string): Response => {
      if (why) setting.onRefuse?.(why, claim);
      const fields = {
        error,
        error_description: why,
        scope: needed.join(' '),
        resource_metadata: origin + metadataPath,
      };
      const written = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
      return new Response(null, { status, headers: { 'WWW-Authenticate': `Bearer ${written.join(', ')}` } });
    };

    const token = /^Bearer +(\S+)$/i.exec(headers.get('Authorization') ?? '')?.[1];
    if (!token) return challenge(401);
    try {
      const { scope } = await verifyToken(setting, token, {
        issuer: setting.issuer(origin),
        audience: skipAudience ? undefined : origin + path,
      });
      const missing = needed.find((name) => !scopesIn(scope).includes(name));
      if (missing) return challenge(403, 'insufficient_scope', `The token lacks ${missing}.`, 'scope');
    } catch (error) {
      if (error instanceof InvalidToken) return challenge(401, 'invalid_token', error.message, error.claim);
      throw error;
    }
    return toResponse(await answer({ method, headers, body, signal }));
  }

  return [
    http.get(`*${metadataPath}`, ({ request }) =>
      jsonResponse(
        JSON.stringify({
          resource: originOf(request) + path,
          authorization_servers: [setting.issuer(originOf(request))],
          scopes_supported: [READ],
          bearer_methods_supported: ['header'],
        }),
      ),
    ),
    ...[http.post, http.get, http.delete].map((on) => on(`*${path}`, serve)),
  ];
}
