import { setImmediate as nextTurn } from 'node:timers/promises';
import { connect, finishTrace } from '../connect/connect';
import type { ToolCall } from './call';
import { visit, type Probed } from './visit';

/** Starts a stdio server, lists what it offers, and ends it. */
export async function probeLocal(command: string[], timeoutMs: number, call?: ToolCall): Promise<Probed> {
  const connection = await connect({ command }, { timeoutMs });
  const visited = await visit(connection, call);
  const { trace, remarks } = finishTrace(connection);
  const closing = connection.close();
  if (!call) connection.hurry?.();
  // The server's stdin is closed only when this turn ends.
  await nextTurn();
  return { ...visited, findings: [], remarks, trace, closing };
}
