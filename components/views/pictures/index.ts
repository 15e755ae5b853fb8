import type { ComponentType } from 'react';
import type { Board } from '@/lib/sim/views';
import type { History } from '@/lib/trace/history';
import { lazyPane } from '../../ui/lazy-pane';

export interface PictureProps {
  history: History;
  cursorMs: number;
  view: Board;
}

/** The drawings that a board's `picture` can name, in alphabetical order. Make each one with `lazyPane`. */
export const PICTURES: Record<string, ComponentType<PictureProps>> = {
  answers: lazyPane(() => import('./answers')),
  'call-log': lazyPane(() => import('./call-log')),
  capabilities: lazyPane(() => import('./capabilities')),
  'code-count': lazyPane(() => import('./code-count')),
  connections: lazyPane(() => import('./connections')),
  'contract-results': lazyPane(() => import('./contract-results')),
  deciders: lazyPane(() => import('./deciders')),
  envelopes: lazyPane(() => import('./envelopes')),
  'failing-layer': lazyPane(() => import('./failing-layer')),
  'five-checks': lazyPane(() => import('./five-checks')),
  fleet: lazyPane(() => import('./fleet')),
  folders: lazyPane(() => import('./folders')),
  gates: lazyPane(() => import('./gates')),
  handlers: lazyPane(() => import('./handlers')),
  jobs: lazyPane(() => import('./jobs')),
  layers: lazyPane(() => import('./layers')),
  lifecycle: lazyPane(() => import('./lifecycle')),
  limiter: lazyPane(() => import('./limiter')),
  'open-responses': lazyPane(() => import('./open-responses')),
  'pipe-chunks': lazyPane(() => import('./pipe-chunks')),
  pkce: lazyPane(() => import('./pkce')),
  placement: lazyPane(() => import('./placement')),
  'read-costs': lazyPane(() => import('./read-costs')),
  'repeated-lines': lazyPane(() => import('./repeated-lines')),
  routes: lazyPane(() => import('./routes')),
  statement: lazyPane(() => import('./statement')),
  stopping: lazyPane(() => import('./stopping')),
  'store-contents': lazyPane(() => import('./store-contents')),
  token: lazyPane(() => import('./token')),
  'tool-form': lazyPane(() => import('./tool-form')),
  'waiting-calls': lazyPane(() => import('./waiting-calls')),
};
