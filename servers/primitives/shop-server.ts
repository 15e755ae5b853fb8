import { McpServer } from '@/lib/protocol/mcp/server/server';
import { takesText, textResult, type ServerSetting } from '@/mocks/tools';

const SALES = { uri: 'shop://reports/sales.csv', name: 'sales.csv', mimeType: 'text/csv' };
/** A year of made-up sales, one row for each day. */
const SALES_TEXT = [
  'day,sold',
  ...Array.from({ length: 365 }, (_, day) => `${day + 1},${(day * 7) % 23}`),
].join('\n');
const STOCK = { lastNight: 12, now: 3 };

/** A shop's server. Its instructions say how two tools fit together, and its report is a link or the whole text. */
export function createShopServer(setting: ServerSetting, reportAs: 'link' | 'text'): McpServer {
  const server = new McpServer({
    info: { name: 'shop', version: '1.0.0' },
    offers: ['tools', 'resources'],
    instructions: 'Call sync_stock before count_stock, or the count may be out of date.',
    ...setting,
  });
  let stock = STOCK.lastNight;
  server.resources.add({ ...SALES, read: () => ({ text: SALES_TEXT }) });
  server.tools.add(
    {
      name: 'sync_stock',
      description: 'Fetch today’s sales from the tills.',
      inputSchema: { type: 'object' },
      run() {
        stock = STOCK.now;
        return textResult('The stock is up to date.');
      },
    },
    {
      name: 'count_stock',
      description: 'Count how many of an item the shop has.',
      inputSchema: takesText('item'),
      run: ({ item }) => textResult(`We have ${stock} ${item}.`),
    },
    {
      name: 'export_sales',
      description: 'Export a year of sales.',
      inputSchema: { type: 'object' },
      run: () =>
        reportAs === 'link'
          ? { content: [{ type: 'resource_link', ...SALES, size: SALES_TEXT.length }] }
          : textResult(SALES_TEXT),
    },
  );
  return server;
}
