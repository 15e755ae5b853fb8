import { inputRequired, McpServer as OfficialServer } from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { textOf } from '@/lib/protocol/http';
import { McpClient } from '@/lib/protocol/mcp/client/client';
import { type Revision } from '@/lib/protocol/mcp/revisions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { toPlain } from '@/mocks/in-page';
import { realClock, secureId } from '@/mocks/real-world';
import { createParcelServer, OWNER_COOKIE, PARCELS } from '@/servers/primitives/parcel-server';
import { createShopServer } from '@/servers/primitives/shop-server';
import { readPage } from '@/servers/web/page';
import { formRequest, getRequest } from '@/servers/web/request';
import { onPort } from '../on-port';
import { says } from '../parts';
import { officialClient } from './official-client';
import { officialHttp } from './official-http';
import { officialHttpTransport } from './official-transports';
import { INFO } from './twin';

// Instructions, resource links and URL elicitation, in both directions between our engine and the official SDK.

const setting = { clock: realClock, newId: secureId };

describe.each<Revision>(['2025-11-25', '2026-07-28'])('in %s', (revision) => {
  async function join(server: McpServer, client = officialClient(revision)) {
    const { origin, stop } = await onPort(server);
    onTestFinished(stop);
    await client.connect(officialHttpTransport('Streamable HTTP', origin));
    onTestFinished(() => client.close());
    return client;
  }

  test('the official client gets our instructions, and reads our link', async () => {
    const client = await join(createShopServer(setting, 'link'));
    expect(client.getInstructions()).toContain('Call sync_stock before count_stock');
    const [link] = (await client.callTool({ name: 'export_sales' })).content;
    expect(link.type).toBe('resource_link');
    expect((await client.readResource({ uri: link.uri })).contents[0].text).toHaveLength(link.size);
  });

  test('the official client is sent to our page, and the tool then finishes', async () => {
    const { server, page } = createParcelServer(setting, 'link');
    const client = officialClient(revision, { capabilities: { elicitation: { url: {} } } });
    client.setRequestHandler('elicitation/create', async ({ params }) => {
      const headers = { Cookie: OWNER_COOKIE };
      const { form } = readPage(await textOf(await page(getRequest(new URL(params.url), headers))));
      await page(formRequest(form.action, { token: form.token, answer: 'yes', value: 'a-key' }, headers));
      return { action: 'accept' };
    });
    await join(server, client);
    const { content } = await client.callTool({ name: 'track_parcel', arguments: { number: 'A1' } });
    expect(content[0].text).toBe('A1 is out for delivery.');
  });

  test('our client gets the official server’s instructions, URL and link', async () => {
    const link = { type: 'resource_link', uri: 'file:///receipt.txt', name: 'receipt.txt' } as const;
    const question = { message: 'Pay here.', url: `${PARCELS}/pay` };
    const endpoint = await officialHttp(revision, () => {
      const server = new OfficialServer(INFO, { instructions: 'Be brief.' });
      server.registerTool('pay', {}, ({ mcpReq }) =>
        mcpReq.inputResponses?.paid
          ? { content: [link, ...says(mcpReq.inputResponses.paid).content] }
          : inputRequired({ inputRequests: { paid: inputRequired.elicitUrl(question) } }),
      );
      return server;
    });
    onTestFinished(() => endpoint.close());
    const asked: object[] = [];
    const client = new McpClient({
      via: {
        url: '/mcp',
        http: async ({ method, url, headers, body }) =>
          toPlain(await endpoint.fetch(new Request(PARCELS + url, { method, headers, body })), realClock),
      },
      clock: realClock,
      info: INFO,
      revisions: [revision],
      listenLate: true,
      opensLinks: true,
      handlers: {
        elicitation(params) {
          asked.push(params);
          return { action: 'accept' };
        },
      },
    });
    onTestFinished(() => client.close());
    expect((await client.connect()).instructions).toBe('Be brief.');
    expect((await client.callTool('pay')).content).toEqual([link, ...says({ action: 'accept' }).content]);
    expect(asked).toMatchObject([{ mode: 'url', ...question }]);
  });
});
