import type { Features } from '@/lib/protocol/mcp/revisions';
import type { CaptionContext } from '@/lib/sim/steps';

/** The five ways in which this demo carries a message. */
export type Wire = 'stdio' | Features['http'] | 'websocket';

/** A caption with a wording for each. On HTTP, the revision decides. */
export function byWire(captions: Record<Wire, string>): (context: CaptionContext) => string {
  return ({ knobs, features }) =>
    captions[knobs.transport === 'http' ? features.http : (knobs.transport as Wire)];
}
