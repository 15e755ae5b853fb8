import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Sent } from '../../trace/format';
import { latestAt } from '../../trace/history';
import type { TraceFile } from '../../trace/trace-file';

/** With more messages than this between the first step and the last, only the steps' own are kept. */
export const MAX_MESSAGES_BETWEEN = 500;

/** What the user has typed about one message. */
export interface DraftStep {
  /** A step that is not picked keeps its words, in case it is picked again. */
  picked: boolean;
  caption: string;
  field: string;
}

/** All that the user has typed in the caption editor. It holds nothing from the trace itself. */
export interface StoryDraft {
  title: string;
  question: string;
  /** New names, by actor id. */
  names: Record<string, string>;
  /** By the key of a `MessageChoice`. */
  steps: Record<string, DraftStep>;
}

export const EMPTY_DRAFT: StoryDraft = { title: '', question: '', names: {}, steps: {} };

/** A short name for a text, from which the text cannot be read back. */
export function digest(text: string): string {
  return bytesToHex(sha256(text)).slice(0, 12);
}

/** A key has a digest of its message, so that a caption never lands on another message after a server is restarted. */
export function keyOf({ id, text }: Sent): string {
  return `${id}:${digest(text.slice(0, 2000))}`;
}

/** The draft that makes a file's own story again. */
export function draftOf({ trace, story }: TraceFile): StoryDraft {
  if (!story) return EMPTY_DRAFT;
  const steps: StoryDraft['steps'] = {};
  const packets = trace.entries.filter((entry) => entry.type === 'sent');
  for (const { at, message, caption, field = '' } of story.steps) {
    const packet = packets.find(({ id }) => id === message) ?? latestAt(packets, at);
    if (!packet) continue;
    const key = keyOf(packet);
    steps[key] = { picked: true, caption: [steps[key]?.caption, caption].filter(Boolean).join(' '), field };
  }
  return { title: story.title, question: story.question ?? '', names: {}, steps };
}
