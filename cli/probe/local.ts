import { connect, finishTrace } from '../connect/connect';
import { visit, type Probed } from './visit';

/** Starts a stdio server, lists what it offers, and ends it. */
export async function probeLocal(command: string[], timeoutMs: number): Promise<Probed> {
  const connection = await connect({ command }, { timeoutMs });
  const visited = await visit(connection);
  const { trace, remarks } = finishTrace(connection);
  await connection.close();
  return { ...visited, findings: [], remarks, trace };
}
