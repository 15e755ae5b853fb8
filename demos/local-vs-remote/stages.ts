import type { History } from '@/lib/trace/history';
import { flatten, readSpans, type Span } from '@/lib/trace/spans';

export type Side = 'local' | 'remote';
export type Heat = 'cold' | 'warm';

/** The rows of the waterfall. */
export const STAGE = {
  spawn: 'Spawn the process',
  dns: 'DNS',
  tcp: 'TCP',
  tls: 'TLS',
  handshake: 'MCP handshake',
  local: 'Call by pipe',
  remote: 'Call by HTTP',
  balancer: 'Balancer',
  auth: 'Token check',
  tool: 'Run the tool',
};

export function rootLabel(side: Side, heat: Heat): string {
  return `${side === 'local' ? 'Local' : 'Remote'}, ${heat}`;
}

/** The first such call, or one of its stages. */
export function spanOf(history: History, side: Side, heat: Heat, stage?: string): Span | undefined {
  const root = readSpans(history).find(({ label }) => label === rootLabel(side, heat));
  return root && stage ? flatten(root).find(({ span }) => span.label === stage)?.span : root;
}

/** How long it took. A stage that was skipped took no time. */
export function msOf(...which: Parameters<typeof spanOf>): number {
  const span = spanOf(...which);
  return span ? span.endAt - span.at : 0;
}
