import { invalidParams, RpcError, type JsonObject } from '../../jsonrpc/message';
import type { Context } from './context';
import type { McpServer } from './server';

/** The variables of `uri`, if it fits. `{name}` stands for one segment and `{+name}` for any number (RFC 6570). */
function matchTemplate(template: string, uri: string): Record<string, string> | undefined {
  const pattern = template.replace(
    /\{(\+?)(\w+)\}|[.*+?^$()|[\]\\]/g,
    (char, many?: string, name?: string) => (name ? `(?<${name}>${many ? '.+' : '[^/]+'})` : `\\${char}`),
  );
  const match = new RegExp(`^${pattern}$`).exec(uri);
  try {
    return match
      ? Object.fromEntries(
          Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
        )
      : undefined;
  } catch {
    return undefined;
  }
}

export function requireUri({ uri }: JsonObject): string {
  if (typeof uri !== 'string' || uri.length > 2000)
    throw invalidParams('"uri" must be a string of at most 2000 characters.', ['uri']);
  return uri;
}

/** https://modelcontextprotocol.io/specification/2026-07-28/server/resources#reading-resources */
export async function readResource(
  { resources, templates }: McpServer,
  params: JsonObject,
  context: Context,
): Promise<JsonObject> {
  const uri = requireUri(params);
  const listed = resources.get(uri);
  if (listed) return { contents: [{ uri, mimeType: listed.mimeType, ...(await listed.read(context)) }] };
  for (const template of templates.all()) {
    const variables = matchTemplate(template.uriTemplate, uri);
    const contents = variables && (await template.read(variables, context));
    if (contents) return { contents: [{ uri, mimeType: template.mimeType, ...contents }] };
  }
  throw new RpcError(context.features.resourceNotFound, 'Resource not found', {
    uri,
    path: ['params', 'uri'],
  });
}
