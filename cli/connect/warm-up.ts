import { TraceBuilder } from '@/lib/diagnose/import/trace-builder';
import type { Trace } from '@/lib/trace/format';

const PROSE = 'Reads the file at https://example.com/a?b=1, and returns its "text" as JSON: 2 lines or more.';
const TOOL = {
  name: 'read_file',
  description: PROSE,
  inputSchema: { type: 'object', properties: { path: { type: 'string' } } },
};
const EXCHANGES = {
  initialize: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'files', version: '1.0.0' },
  },
  'tools/list': { tools: [TOOL] },
};

/**
 * The redactor and the checker have hundreds of patterns, which are compiled when they first run. Running them on
 * this small trace while a server starts takes that time out of the wait after its last answer. Nothing of it is shown.
 */
export function warmUpTrace(): Trace {
  const builder = new TraceBuilder();
  const place = { line: 1, time: 0 };
  builder.stderr(place, PROSE);
  for (const [id, [method, result]] of Object.entries(EXCHANGES).entries()) {
    builder.pipe('client', place, `${JSON.stringify({ jsonrpc: '2.0', id, method })}\n`);
    builder.pipe('server', place, `${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
  }
  return builder.finish('probe').trace;
}
