import type { ServerDescription } from '@/lib/protocol/mcp/client/link';
import { fillCaption } from '@/lib/sim/server-story/caption';
import { idOf } from '@/lib/sim/server-story/read';
import type { ServerStory } from '@/lib/sim/server-story/schema';
import { readValue, type Values } from '@/lib/sim/server-story/values';
import { shorten } from '@/lib/trace/describe';
import type { Entry, Sent, Trace } from '@/lib/trace/format';
import type { Message } from '@/lib/trace/history';
import { pairedOf } from '@/lib/trace/pairs';
import type { CaptionedStep, TraceStory } from '@/lib/trace/trace-file';
import { TICK_MS, type Recording } from './recording';
import type { Redacted } from './redact';

// Turns what a story recorded into what its figure shows.

const MAX_NAME_CHARS = 60;

/** The server's answer to the handshake, or to `server/discover`, on the try that worked. */
export function openingOf(recording: Recording, server: ServerDescription | undefined): Message | undefined {
  if (!server) return undefined;
  const [handshake] = recording.select({ replyTo: 'initialize', outcome: 'result' });
  return handshake ?? recording.select({ replyTo: 'server/discover', outcome: 'result' })[0];
}

function serverNameOf(server: ServerDescription | undefined): string | undefined {
  const name = [server?.info?.title, server?.info?.name].find(
    (text) => typeof text === 'string' && text.trim(),
  );
  return name && shorten(name, MAX_NAME_CHARS);
}

export function withNames(trace: Trace, { actors }: ServerStory, server?: ServerDescription): Trace {
  const names: Record<string, string | undefined> = { server: serverNameOf(server), ...actors };
  return {
    ...trace,
    actors: trace.actors.map((actor) => ({ ...actor, name: names[actor.id] ?? actor.name })),
  };
}

/**
 * From the opening that worked to the last step. The client's wrong guesses at the era are left out, and so are the
 * process's start and its stderr, unless a step stops there.
 */
export function trim(recording: Recording, opening: Message | undefined, ends: Message[]): Trace {
  const { history, trace } = recording;
  const stops = new Set(ends.map(({ id }) => id));
  const first = opening && pairedOf(history, opening).request;
  const kept = history.messages.filter((message) => {
    if (stops.has(message.id)) return true;
    if (message.part === 'signal' || (message.part === 'data' && message.stream === 'stderr')) return false;
    // With HTTP+SSE, the stream that carries every reply opens before the handshake.
    const inTime =
      message.id >= (first?.id ?? 0) || (message.part !== 'data' && message.exchange === opening?.exchange);
    return inTime && message.id <= Math.max(...stops);
  });
  const [ids, exchanges] = [new Set(kept.map(({ id }) => id)), new Set(kept.map(({ exchange }) => exchange))];
  const [start, end] = [kept[0]?.at ?? 0, kept.at(-1)?.at ?? 0];
  const isKept = (entry: Entry): boolean =>
    entry.type === 'closed'
      ? exchanges.has(entry.exchange) && entry.at <= end
      : 'id' in entry && ids.has(entry.id);
  const entries = trace.entries
    .filter(isKept)
    .map((entry) => ({ ...entry, at: Number((entry.at - start).toFixed(3)) }));
  return { ...trace, entries };
}

export function packetsOf({ entries }: Trace): Map<number, Sent> {
  return new Map(entries.flatMap((entry) => (entry.type === 'sent' ? [[entry.id, entry]] : [])));
}

/** Captions read the redacted messages, so that they can't show what the trace hides. */
export function captionsOf(story: ServerStory, ends: Message[], { trace, hide }: Redacted): TraceStory {
  const packets = packetsOf(trace);
  const values: Values = new Map();
  const steps: CaptionedStep[] = [];
  for (const [index, step] of story.steps.slice(0, ends.length).entries()) {
    const packet = packets.get((ends[index] as Message).id) as Sent;
    for (const [name, path] of Object.entries(step.read ?? {}))
      try {
        values.set(name, readValue(packet, path));
      } catch {
        // The path worked on the real message, so redaction has taken out a part of it.
        values.set(name, 'redacted');
      }
    if (!step.caption?.trim()) continue;
    steps.push({
      id: idOf(step, index),
      // Two steps can end at one message, as when it asks two questions.
      at: Math.max(packet.at, (steps.at(-1)?.at ?? -1) + TICK_MS / 1000),
      caption: fillCaption(hide(step.caption), values),
      message: packet.id,
      field: step.field,
    });
  }
  return {
    title: hide(story.title),
    question: story.question && hide(story.question),
    still: story.still,
    steps,
  };
}
