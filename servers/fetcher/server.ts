import { header, textOf } from '@/lib/protocol/http';
import { ToolError } from '@/lib/protocol/mcp/server/definitions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { takesText, textResult, toolServer, type ServerSetting } from '@/mocks/tools';
import { getRequest } from '../web/request';
import { isPrivate, type Site } from './sites';

const MAX_REQUESTS = 5;

interface FetcherOptions {
  /** All that the tool can reach. */
  sites: Site[];
  /** Which URLs have their address checked: none, the one that the caller gave, or that one and each redirect. */
  check: 'off' | 'first' | 'every';
  onRefuse(address: string): void;
}

/** A server whose one tool fetches a page. */
export function createFetcher(setting: ServerSetting, { sites, check, onRefuse }: FetcherOptions): McpServer {
  function lookUp({ hostname }: URL): Site {
    const site = sites.find(({ name, address }) => hostname === name || hostname === address);
    if (site) return site;
    throw new ToolError(`This demo has no such site. Try ${sites.map(({ name }) => name).join(' or ')}.`);
  }

  async function fetchPage(first: URL): Promise<string> {
    let url = first;
    for (let sent = 0; sent < MAX_REQUESTS; sent++) {
      const site = lookUp(url);
      const checked = check === 'every' || (check === 'first' && sent === 0);
      if (checked && isPrivate(site.address)) {
        onRefuse(site.address);
        throw new ToolError('That address is private.');
      }
      const response = await site.serve(getRequest(url));
      const location = header(response.headers, 'Location');
      if (!location) return textOf(response);
      url = new URL(location, url);
    }
    throw new ToolError('There were too many redirects.');
  }

  return toolServer('fetcher', setting, {
    name: 'fetch_page',
    description: 'Fetch a web page.',
    inputSchema: takesText('url'),
    async run({ url }) {
      const text = String(url);
      if (!/^https?:/i.test(text) || !URL.canParse(text))
        throw new ToolError('Give a URL that starts with http:// or https://.');
      return textResult(await fetchPage(new URL(text)));
    },
  });
}
