import type { Finding } from '@/lib/diagnose/diagnose';
import { isObject, RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { ServerDescription } from '@/lib/protocol/mcp/client/link';
import type { Trace } from '@/lib/trace/format';
import { failureOf, type Failure } from '../connect/cause';
import type { Connection } from '../connect/connect';
import { callTool, type ToolCall } from './call';
import type { Cors } from './cors';
import { LIST_NAMES, listOffers, LISTS, type ListName, type Offer } from '../connect/offers';
import type { SignIn } from './sign-in';

export interface Visit {
  /** Nothing, if no connection was made. */
  server?: ServerDescription;
  /** A list that the server does not declare is left out. */
  offers: Partial<Record<ListName, Offer[]>>;
  failures: Failure[];
  call?: ToolCall & { result?: JsonObject };
}

export interface Probed extends Visit {
  /** What the probe's own checks found. The rules find the rest in the trace. */
  findings: Finding[];
  remarks: string[];
  trace: Trace;
  cors?: Cors;
  signIn?: SignIn;
  /** Resolves when a command's process has ended. The report is made meanwhile. */
  closing?: Promise<void>;
}

/** Lists what the server declares. It calls no tool but the one that the user named. */
export async function visit(connection: Connection, call?: ToolCall): Promise<Visit> {
  const { client, server, failure, tap, deadline } = connection;
  const offers: Visit['offers'] = {};
  const failures = failure ? [failure] : [];
  for (const list of LIST_NAMES) {
    const { method, capability } = LISTS[list];
    if (!isObject(server?.capabilities) || !isObject(server.capabilities[capability])) continue;
    try {
      const remark = await deadline.wait(listOffers(client, list, (offers[list] = [])));
      if (remark) tap.remark(remark);
    } catch (error) {
      failures.push({ ...failureOf(error, tap.trace), step: `${method} failed.` });
      // Asking again after anything but a refusal would start the server anew.
      if (!(error instanceof RpcError)) return { server, offers, failures };
    }
  }
  if (!call || !server) return { server, offers, failures };
  const called = await callTool(connection, call, offers.tools ?? []);
  if (called.failure) failures.push(called.failure);
  return { server, offers, failures, call: { ...call, result: called.result } };
}
