import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { Spawn } from '@/lib/protocol/process';
import type { KnobValues } from '@/lib/sim/demo';
import { fileUri } from '@/mocks/file-server';

interface Sample {
  params: JsonObject;
  /** Well formed, but nothing that the handler can serve. */
  badParams: JsonObject;
  /** A likely guess at the method's name. */
  misnamed: string;
  /** Captions for the handler's success and failure. */
  handled: string;
  refused: string;
}

const BAD_CURSOR = { cursor: 'made-up' };
const CURSOR_REFUSED = 'The handler is given a `cursor` that it never issued';

export const SAMPLES = {
  'resources/list': {
    params: {},
    badParams: BAD_CURSOR,
    misnamed: 'list_resources',
    handled: 'The handler lists a URI and a name for each file. It reads none of them.',
    refused: CURSOR_REFUSED,
  },
  'resources/read': {
    params: { uri: fileUri('README.md') },
    badParams: { uri: fileUri('MISSING.md') },
    misnamed: 'resources/get',
    handled: 'The handler finds the file behind the URI, and reads it.',
    refused: 'The handler finds no resource at that URI',
  },
  'tools/list': {
    params: {},
    badParams: BAD_CURSOR,
    misnamed: 'list_tools',
    handled: 'The handler lists each tool’s name, description and schema. It runs none of them.',
    refused: CURSOR_REFUSED,
  },
  'tools/call': {
    params: { name: 'search_files', arguments: { query: 'TODO' } },
    badParams: { name: 'delete_files', arguments: {} },
    misnamed: 'tools/execute',
    handled: 'The handler finds the tool by name, checks the arguments against its schema, and runs it.',
    refused: 'The method exists, but the handler has no tool of that name',
  },
} satisfies Record<string, Sample>;

export function sampleFor({ request }: KnobValues): Sample {
  return SAMPLES[request as keyof typeof SAMPLES];
}

export function isHandshake(line: string): boolean {
  return /"method":"(initialize|notifications\/initialized)"/.test(line);
}

/** Our client writes only good messages, so these faults are put in on the way to the pipe. */
const DAMAGE: Record<string, (line: string) => string> = {
  receive: (line) => line.trimEnd(),
  parse: (line) => line.replace(/\}\n$/, '\n'),
  validate: (line) => line.replace('"method":', '"action":'),
};

/** Damages each request so that it cannot pass `stage`. */
export function damaging(spawn: Spawn, stage: string): Spawn {
  const damage = DAMAGE[stage];
  if (!damage) return spawn;
  return (events) => {
    const child = spawn(events);
    return { ...child, write: (line) => child.write(isHandshake(line) ? line : damage(line)) };
  };
}
