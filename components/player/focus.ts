import { clearedAt, latestAt, type Message } from '@/lib/trace/history';
import type { PlaybackState } from './playback';

/** The message that the inspector shows and the diagram highlights: the reader's pick, the step's, or the newest. */
export function messageInFocus({ history, recording, cursorMs, pinned }: PlaybackState): Message | undefined {
  const id = pinned ?? latestAt(recording.steps, cursorMs)?.message;
  const message =
    (id !== undefined && history.messages.find((candidate) => candidate.id === id)) ||
    latestAt(history.messages, cursorMs);
  return message && message.order > clearedAt(history, cursorMs) ? message : undefined;
}
