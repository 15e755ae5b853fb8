import type { Tool } from '@modelcontextprotocol/server';
import { isObject, type JsonObject } from '../jsonrpc/message';
import type { ClientExtension, ServerExtension } from './extension';

// The MCP Apps extension, as a server and a client declare it. The app's own messages are the library's job.
// https://modelcontextprotocol.io/extensions/apps/overview

export const APP_MIME_TYPE = 'text/html;profile=mcp-app';

export const APPS: ClientExtension = {
  id: 'io.modelcontextprotocol/ui',
  settings: { mimeTypes: [APP_MIME_TYPE] },
};

function uiOf({ _meta }: Tool): JsonObject {
  return isObject(_meta?.ui) ? _meta.ui : {};
}

/** The `ui://` resource that shows this tool's results, if there is one. */
export function appUriOf(tool: Tool): string | undefined {
  const { resourceUri } = uiOf(tool);
  return typeof resourceUri === 'string' ? resourceUri : undefined;
}

/** A tool that has no `visibility` is for both the model and apps. */
export function isVisibleTo(caller: 'model' | 'app', tool: Tool): boolean {
  const { visibility } = uiOf(tool);
  return !Array.isArray(visibility) || visibility.includes(caller);
}

/** A client without the extension would offer every listed tool to its model, so its list leaves out the tools that are only for apps. */
export const APPS_ON_SERVER: ServerExtension = {
  ...APPS,
  install({ features }) {
    const list = features.get('tools/list');
    if (!list) return;
    features.set('tools/list', async (params, context) => {
      const listed = await list(params, context);
      const { mimeTypes } = context.extension(APPS.id) ?? {};
      if (Array.isArray(mimeTypes) && mimeTypes.includes(APP_MIME_TYPE)) return listed;
      return { ...listed, tools: (listed.tools as Tool[]).filter((tool) => isVisibleTo('model', tool)) };
    });
  },
};
