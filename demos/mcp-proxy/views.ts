import type { View } from '@/lib/sim/demo';

const SERVERS = ['github', 'files', 'slack'];

export const PANES = {
  map: {
    type: 'topology',
    nodes: [
      { actor: 'client', at: [0, 1], detail: 'knows one URL' },
      { actor: 'other', at: [0, 2], when: 'twoClients' },
      { actor: 'proxy', at: [1, 1], detail: 'server and client' },
      { actor: 'github', at: [2, 0], detail: 'issues' },
      { actor: 'files', at: [2, 1], detail: 'your project' },
      { actor: 'slack', at: [2, 2], detail: 'messages', down: 'refusing', hanging: 'hanging' },
    ],
    links: [{ from: 'client', to: 'proxy' }, ...SERVERS.map((to) => ({ from: 'proxy', to }))],
    boundaries: [{ label: 'Backends', actors: SERVERS }],
  },
  routes: {
    type: 'board',
    title: 'Routes',
    mark: 'routes',
    empty: 'No list yet',
    picture: 'routes',
  },
  log: {
    type: 'board',
    title: 'Log',
    mark: 'log',
    empty: 'Nothing has been logged yet.',
    picture: 'call-log',
  },
  sightings: {
    type: 'sightings',
    title: 'Who saw it',
    actors: ['client', 'proxy', ...SERVERS],
    mark: 'secret',
  },
} satisfies Record<string, View>;
