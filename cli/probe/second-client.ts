import type { Finding } from '@/lib/diagnose/diagnose';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { failureOf, type Failure } from '../connect/cause';
import type { Deadline } from '../connect/deadline';
import { ownFinding } from './own-finding';
import type { Tap } from '../connect/tap';

/** A server may limit what one caller does, and that is no bug. */
const LIMITS = [401, 403, 429];

/**
 * Connects a second client while the first is still there, and then asks whether the first is still served.
 * A server that shares one transport among all its clients looks healthy until then.
 * `method` is one that has already worked for the first.
 */
export async function checkSecondClient(
  [first, second]: [McpClient, McpClient],
  method: string | undefined,
  tap: Tap,
  deadline: Deadline,
): Promise<{ failures: Failure[]; findings: Finding[] }> {
  let step = 'A second client could not connect while the first was connected.';
  try {
    await deadline.step(second.connect());
    step = 'The server stopped answering the first client after a second client connected.';
    if (method) await deadline.step(first.request(method, {}, { timeoutMs: Infinity }));
    return { failures: [], findings: [] };
  } catch (error) {
    deadline.stop.signal.throwIfAborted();
    const failure = failureOf(error, tap.trace);
    if (failure.response && LIMITS.includes(failure.response.status)) {
      tap.remark(
        `The probe could not try a second client, because the server answered it with ${failure.response.status}.`,
      );
      return { failures: [], findings: [] };
    }
    tap.remark(
      'Restart the server before you try again, because the probe may have used up its one session.',
    );
    const finding = ownFinding({
      rule: 'one-client-only',
      severity: 'error',
      message:
        'The server works for only one client at a time. Probably all its clients share one transport or one `McpServer`, so it also fails when a host reconnects.',
      fix: 'Create a new `McpServer` and a new transport for each session, keep the transports in a map by session id, and pass each request to its session’s transport.',
      spec: 'mcpSessions',
      packet: failure.packet,
    });
    return { failures: [{ ...failure, step, advice: undefined }], findings: [finding] };
  }
}
