import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { DemoInMemoryAuthProvider } from '@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import { InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import {
  getOAuthProtectedResourceMetadataUrl,
  mcpAuthRouter,
} from '@modelcontextprotocol/sdk/server/auth/router.js';
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serve } from './probe';

/** The SDK's sample provider, with refresh tokens, and a user who can say no. */
class Provider extends DemoInMemoryAuthProvider {
  /** Every token that it has given out. */
  readonly issued: string[] = [];
  /** The scopes of each visit to its sign-in page. */
  readonly visits: string[] = [];
  readonly expired = new Set<string>();
  readonly #accessByRefresh = new Map<string, string>();
  denies = false;

  override async authorize(client, params, response) {
    this.visits.push(params.scopes.join(' '));
    if (!this.denies) return super.authorize(client, params, response);
    response.redirect(`${params.redirectUri}?error=access_denied&state=${params.state}`);
  }

  override async exchangeAuthorizationCode(client, code) {
    const tokens = { ...(await super.exchangeAuthorizationCode(client, code)), refresh_token: randomUUID() };
    this.#accessByRefresh.set(tokens.refresh_token, tokens.access_token);
    this.issued.push(tokens.access_token, tokens.refresh_token);
    return tokens;
  }

  override async exchangeRefreshToken(_client, token) {
    const access = this.#accessByRefresh.get(token);
    this.expired.delete(access);
    return { access_token: access, token_type: 'bearer' };
  }

  override async verifyAccessToken(token) {
    if (this.expired.has(token)) throw new InvalidTokenError('The token has expired');
    return super.verifyAccessToken(token);
  }
}

/** An MCP server behind the official SDK's authorization server and token check. Its tool `whoami` repeats the token, and needs a second scope. */
export async function protectedServer() {
  const app = createMcpExpressApp();
  const url = new URL(await serve(app));
  const provider = new Provider((resource) => resource?.href === url.href);
  const mcp = toNodeHandler(
    createMcpHandler(() => {
      const server = new McpServer({ name: 'protected', version: '1.0.0' });
      server.registerTool('whoami', { description: 'Repeats the token' }, ({ http }) => ({
        content: [{ type: 'text', text: `You sent ${http.authInfo.token}` }],
      }));
      return server;
    }),
  );
  const needs = (scope: string) =>
    requireBearerAuth({
      verifier: provider,
      requiredScopes: [scope],
      resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(url),
    });
  app.use(mcpAuthRouter({ provider, issuerUrl: new URL(url.origin), resourceServerUrl: url }));
  app.all(
    '/mcp',
    (request, response, next) =>
      needs(request.body?.method === 'tools/call' ? 'call' : 'list')(request, response, next),
    (request, response) => mcp(request, response, request.body),
  );
  return { url: url.href, provider };
}
