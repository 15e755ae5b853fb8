import { isObject } from '@/lib/protocol/jsonrpc/message';
import { FEATURES, REVISIONS } from '@/lib/protocol/mcp/revisions';
import type { Placed } from './conversations';
import { Definitions } from './definitions';
import { checkTaskMessage } from './tasks';

const folder = process.env.MCP_SCHEMA_DIR;
if (!folder) throw new Error('Set MCP_SCHEMA_DIR to a folder with the official schemas, as <revision>.json.');
export const SCHEMA_FOLDER = folder;

const DEFINITIONS = new Map(REVISIONS.map((revision) => [revision, new Definitions(folder, revision)]));

/** What the official schema of its revision has against a message, if anything. */
export function findSchemaFault({ json, revision, answers }: Placed): string | undefined {
  const task = FEATURES[revision].era === 'modern' && isObject(json) && checkTaskMessage(json, answers);
  if (task) return task.fault;
  const definitions = DEFINITIONS.get(revision) as Definitions;
  return Array.isArray(json) ? definitions.batchFault(json) : definitions.faultOf(json, answers);
}
