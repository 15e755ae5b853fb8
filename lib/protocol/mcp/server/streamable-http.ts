import { isObject } from '../../jsonrpc/message';
import { parseJson } from '../../jsonrpc/parse';
import { SessionEndpoint } from '../legacy/http-server';
import { answerModern } from '../modern/http-server';
import { isModern } from '../modern/wire';
import { revisionsOf } from '../revisions';
import type { Incoming } from './http';
import type { McpServer } from './server';

function hasModernBody({ body }: Incoming): boolean {
  // Most bodies of the other era need not be parsed twice. Only an escape could hide the keys' prefix.
  if (!body.includes('io.modelcontextprotocol') && !body.includes('\\u')) return false;
  try {
    const message = parseJson(body);
    return isObject(message) && isModern(message);
  } catch {
    return false;
  }
}

/** One Streamable HTTP endpoint for whichever eras the server speaks. */
export function streamableHttp(server: McpServer): (incoming: Incoming) => Promise<Response> {
  const modern = revisionsOf('modern', server.revisions);
  const sessions =
    revisionsOf('legacy', server.revisions).length > 0 ? new SessionEndpoint(server) : undefined;
  return async (incoming) => {
    const version = incoming.headers.get('MCP-Protocol-Version');
    const standsAlone =
      modern.length > 0 && (modern.some((revision) => revision === version) || hasModernBody(incoming));
    return sessions && !standsAlone ? sessions.answer(incoming) : answerModern(server, incoming);
  };
}
