import { isObject } from '@/lib/protocol/jsonrpc/message';
import { FEATURES, REVISIONS, revisionsOf, type Revision } from '@/lib/protocol/mcp/revisions';
import { splitLines, type Program } from '@/lib/protocol/process';
import type { KnobValue } from '@/lib/sim/demo';
import { tryParse } from '@/lib/trace/describe';

const ERAS: Record<KnobValue, Revision[]> = {
  sse: REVISIONS.filter((revision) => FEATURES[revision].http === 'sse'),
  legacy: revisionsOf('legacy'),
  modern: revisionsOf('modern'),
  both: REVISIONS,
};

/** The revisions that a setting of the client or server knob stands for. */
export function spokenBy(era: KnobValue | undefined, picked: Revision): Revision[] {
  return ERAS[era ?? ''] ?? [picked];
}

/** `program` as some legacy servers are: until `initialize` has come, it drops other requests without a word. */
export function silentUntilHandshake(program: Program, onIgnored: (method: string) => void): Program {
  return (io) => {
    const running = program(io);
    let greeted = false;
    const stdin = splitLines((line) => {
      const message = tryParse(line);
      const method = isObject(message) ? message.method : undefined;
      greeted ||= method === 'initialize';
      if (greeted || typeof method !== 'string' || method === 'ping') running.stdin(`${line}\n`);
      else onIgnored(method);
    });
    return { ...running, stdin };
  };
}
