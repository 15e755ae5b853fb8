import { revisionsOf } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { createFetcher } from '@/servers/fetcher/server';
import { ADMIN_SECRET, ADMIN_URL, SITES } from '@/servers/fetcher/sites';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { mcpClient, quietSetting, viaHttp } from '../parts/servers/mcp';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';

export default defineDemo({
  id: 'ssrf',
  version: 1,
  title: 'Server-side request forgery',
  summary: 'Watch a tool fetch a private page for an outsider, and then stop it by checking each address.',
  lesson: 'security',
  revisions: revisionsOf('modern'),
  simplified:
    'Both sites, their addresses and the password are made up, and no URL that you type leaves this page. The check knows only this company’s private range. A real one must cover every private range, in IPv4 and IPv6.',
  knobs: {
    check: {
      label: 'Address check',
      options: { off: 'Off', first: 'First URL', every: 'Every request' },
      initial: 'off',
    },
    latencyMs: latencyKnob(40),
  },
  views: [SEQUENCE, { type: 'chat', title: 'The attacker’s app', clients: ['attacker'] }, INSPECTOR],
  notes: { refused: { text: 'refuses {address}', fault: true } },

  start(world) {
    world.cast(
      { id: 'attacker', name: 'Attacker', role: 'client', icon: 'person' },
      { id: 'server', name: 'MCP server', role: 'server' },
      { id: 'blog', name: 'Public blog', role: 'third', icon: 'browser' },
      { id: 'admin', name: 'Private admin', role: 'third', icon: 'database' },
    );
    const server = createFetcher(quietSetting(world, 'server'), {
      sites: SITES.map((site) => ({
        ...site,
        serve: world.network.connect('server', site.actor, site.serve, linkFromKnobs(world)),
      })),
      check: world.knobs.check,
      onRefuse: (address) => world.mark('server', 'refused', { address }),
    });
    return mcpClient(world, viaHttp(world, ['attacker', 'server'], server));
  },

  actions: {
    fetch: {
      label: 'Fetch',
      field: { label: 'URL', initial: ADMIN_URL },
      run: (client, url) => client.callTool('fetch_page', { url }),
    },
  },

  values: { leaked: ({ message }) => message?.text.includes(ADMIN_SECRET) },
});
