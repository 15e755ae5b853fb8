import { isObject } from '../../protocol/jsonrpc/message';
import { metaOf } from '../../protocol/mcp/modern/wire';
import { shorten } from '../../trace/describe';
import { formatBytes, formatMs } from '../../trace/units';
import { byteLength } from '../../protocol/limits';
import type { Conversation, Rpc } from '../conversation';
import { OTHER } from '../reading/terms';
import { TASKS_LESSON } from '../rules/binding';
import { giveUps, isUnansweredAt } from './give-ups';
import { suspicion } from './suspicion';

// A side that waited in vain, or too long.

/** Longer than any two messages take to cross. */
const RACE_MS = 1000;
/** The first is meant to stay open, and an unanswered probe is how a legacy server is found. */
const MAY_GO_UNANSWERED = ['subscriptions/listen', 'server/discover'];

const nameOf = ({ method = '' }: Rpc): string => `\`${shorten(method)}\``;

/** The progress reports of each request that had any. */
function progressByRequest({ messages }: Conversation): Map<Rpc, Rpc[]> {
  const reports = new Map<Rpc, Rpc[]>();
  const byToken = { client: new Map<unknown, Rpc>(), server: new Map<unknown, Rpc>() };
  for (const message of messages) {
    const { kind, method, from, json } = message;
    if (kind === 'request') {
      const { progressToken } = metaOf(json.params);
      if (progressToken !== undefined) byToken[from].set(progressToken, message);
    } else if (method === 'notifications/progress' && isObject(json.params)) {
      const request = byToken[OTHER[from]].get(json.params.progressToken);
      if (request && !reports.get(request)?.push(message)) reports.set(request, [message]);
    }
  }
  return reports;
}

/** When the server last sent what may have been an answer, but fits no request. A rule names that fault. */
function lastGarbledAt({ messages, strays }: Conversation): number {
  const orphan = messages.findLast(
    ({ from, kind, partner }) => from === 'server' && !partner && (kind === 'response' || kind === 'invalid'),
  );
  return Math.max(orphan?.packet.at ?? -1, strays.at(-1)?.packet.at ?? -1);
}

export const requestTimedOut = suspicion({
  id: 'request-timed-out',
  summary:
    'The client stopped waiting for a response, and the log says or suggests that the request timed out.',
  fix: 'Make the tool send progress notifications, and reset the client’s timeout on each one, up to a maximum total time. Or run the tool as a task, which the client polls. If the client has no tasks, return a job id at once and let a second call fetch the result.',
  spec: 'mcpTimeouts',
  story: 'timeout',
  explains: ['no-reply-after-cancel', 'silent-after-cancel'],
  check(conversation, report) {
    const all = giveUps(conversation).filter(({ timedOut }) => timedOut);
    if (all.length === 0) return;
    const garbledAt = lastGarbledAt(conversation);
    const progress = progressByRequest(conversation);
    for (const { request, packet } of all) {
      if (request.from !== 'client' || MAY_GO_UNANSWERED.includes(request.method ?? '')) continue;
      if (!isUnansweredAt(request, packet.at) || garbledAt >= request.packet.at) continue;
      const { timed } = conversation;
      const waited = timed ? ` after ${formatMs(packet.at - request.packet.at)}` : '';
      const reported = (progress.get(request)?.[0]?.packet.at ?? Infinity) < packet.at;
      const late =
        timed && request.partner
          ? ` The answer came ${formatMs(request.partner.packet.at - packet.at)} too late.`
          : '';
      report(
        request,
        `The client gave up on ${nameOf(request)}${waited}, most likely because its timeout ran out.${reported ? ' The server was reporting progress, which did not reset the timeout.' : ''}${late}`,
        {
          packet,
          lesson: request.method === 'tools/call' ? TASKS_LESSON : undefined,
          fix:
            request.method === 'initialize'
              ? 'Answer `initialize` before any slow start-up work, and end each message with a line break and a flush. If the command downloads the server, install it beforehand.'
              : reported
                ? 'Reset the client’s timeout on each progress notification, up to a maximum total time. In the TypeScript SDK, the option is `resetTimeoutOnProgress`.'
                : undefined,
        },
      );
    }
  },
});

export const replyMissed = suspicion({
  id: 'reply-missed',
  summary: 'A request timed out, even though its response had reached the client long before.',
  fix: 'Buffer the input, because one message can arrive in several chunks. Keep the text after the last line break and join it to the next chunk, or use a line parser that does this for you.',
  spec: 'sseFields',
  story: 'chunks',
  explains: ['cancel-known-request'],
  check(conversation, report) {
    if (!conversation.timed) return;
    for (const { request, packet, timedOut } of giveUps(conversation)) {
      const reply = request.partner;
      if (!timedOut || !reply || request.from !== 'client') continue;
      const sinceMs = packet.at - conversation.arrivalOf(reply.packet);
      if (sinceMs > RACE_MS)
        report(
          request,
          `The client gave up on ${nameOf(request)}, though the answer had reached it ${formatMs(sinceMs)} before. Probably it could not read that answer. If only large responses go missing, the client is treating each chunk as a complete line.`,
          { packet },
        );
    }
  },
});

export const zeroIdIgnored = suspicion({
  id: 'zero-id-ignored',
  summary: 'A request with id 0 was cancelled, but it kept running.',
  fix: 'Test `requestId === undefined`, not `!requestId`. In JavaScript 0 is falsy, but it is a valid id.',
  spec: 'mcpCancel',
  story: 'id-zero',
  explains: ['no-reply-after-cancel', 'silent-after-cancel', 'progress-token-active'],
  check(conversation, report) {
    if (!conversation.timed) return;
    const cancelled = giveUps(conversation).filter(({ packet }) => packet.part !== 'close');
    if (!cancelled.some(({ request }) => request.key === '0')) return;
    const progress = progressByRequest(conversation);
    const ignored = cancelled.flatMap(({ request, packet }) => {
      const last = request.partner ?? progress.get(request)?.at(-1);
      const afterMs = (last?.packet.at ?? 0) - conversation.arrivalOf(packet);
      return afterMs > RACE_MS ? [{ request, packet, afterMs }] : [];
    });
    // A side that ignores every cancellation has no trouble with 0 in particular.
    if (ignored.some(({ request }) => request.key !== '0')) return;
    for (const { request, packet, afterMs } of ignored)
      if (request.method !== 'initialize')
        report(
          request,
          `${nameOf(request)} was cancelled, but it kept running for ${formatMs(afterMs)}. Its id is 0, and the receiver may be treating 0 as a missing id.`,
          { packet },
        );
  },
});

const MIN_REPORTS = 3;
const MIN_SILENCE_MS = 1000;
/** The most of the wait that a burst may take. */
const BURST_SHARE = 0.01;
/** An importer sets events that have no times of their own a thousandth of a millisecond apart. */
const UNTIMED_GAP_MS = 0.002;

export const streamBuffered = suspicion({
  id: 'stream-buffered',
  summary:
    'After a long wait, all the progress notifications for a call arrived at once, together with the result.',
  fix: 'Send `X-Accel-Buffering: no` with the stream, and turn off buffering and compression for `text/event-stream` in every proxy between the server and the client.',
  spec: 'mcpHttp',
  story: 'buffering',
  check(conversation, report) {
    if (!conversation.timed) return;
    for (const [request, reports] of progressByRequest(conversation)) {
      const [first] = reports;
      if (!first || reports.length < MIN_REPORTS || !request.partner || request.from !== 'client') continue;
      const silenceMs = first.packet.at - request.packet.at;
      const burstMs = request.partner.packet.at - first.packet.at;
      if (silenceMs < MIN_SILENCE_MS || burstMs < 0 || burstMs > silenceMs * BURST_SHARE) continue;
      // A log that has a stream only as one body cannot show when each event came.
      const inBody = first.packet.line !== undefined && first.packet.part === 'chunk';
      if (inBody && burstMs < UNTIMED_GAP_MS * (reports.length + 1)) continue;
      const piped = conversation.transport === 'stdio';
      report(
        first,
        `Nothing arrived for ${formatMs(silenceMs)}, and then ${reports.length} progress reports came together with the result. Probably ${piped ? 'the server' : 'a proxy or compression middleware'} buffered them.`,
        piped
          ? { fix: 'Flush stdout after each message, and do not let the tool block the thread that writes.' }
          : {},
      );
    }
  },
});

/** A pipe holds 64 KiB on Linux and macOS. With far more than that, somebody was reading. */
const FULL_BYTES = { least: 60_000, most: 400_000 };
const MIN_STALL_MS = 10_000;

export const stderrFull = suspicion({
  id: 'stderr-full',
  summary:
    'A server wrote enough to stderr to fill the pipe’s buffer, and then stopped responding in the middle of a request.',
  fix: 'The program that starts the server must read the server’s stderr, inherit it, or redirect it to a file. Logging less only delays the hang.',
  spec: 'mcpStdio',
  story: 'stderr-full',
  explains: ['request-timed-out'],
  check({ messages, stderr, signals, timed, endAt }, report) {
    const last = stderr.at(-1);
    // Only a tap sees a process start. A host that has stderr in its own log was reading it.
    if (!last || !timed || !signals[0]?.text.startsWith('spawn')) return;
    const lastSaid = messages.findLast(({ from }) => from === 'server');
    const stalledAt = Math.max(last.at, lastSaid?.packet.at ?? 0);
    const overAt = signals.find(({ at }) => at >= stalledAt)?.at ?? endAt;
    if (overAt - stalledAt < MIN_STALL_MS || stalledAt > last.at) return;
    const waiting = messages.findLast(
      ({ from, kind, partner, packet, method = '' }) =>
        from === 'client' &&
        kind === 'request' &&
        !partner &&
        packet.at <= last.at &&
        !MAY_GO_UNANSWERED.includes(method),
    );
    const bytes = stderr.reduce((sum, { text }) => sum + byteLength(text), 0);
    if (waiting && bytes >= FULL_BYTES.least && bytes <= FULL_BYTES.most)
      report(
        last,
        `The server wrote ${formatBytes(bytes)} to stderr, about enough to fill the pipe’s buffer. Then it wrote nothing while ${nameOf(waiting)} waited. If nothing reads its stderr, the server may be blocked on its next write.`,
      );
  },
});
