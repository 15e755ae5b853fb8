import { useEffect, useState } from 'react';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { StoryDraft } from '@/lib/diagnose/story-maker/draft';
import { misfit, text } from '@/lib/trace/read';

const KEY_PREFIX = 'wirewalk.story-draft.v1';

/** Drafts that the browser refused to store. They last as long as the page. */
const unstored = new Map<string, StoryDraft>();

const each = (fits: (value: unknown) => boolean) => (value: unknown) =>
  isObject(value) && Object.values(value).every(fits);
const DRAFT = {
  title: text,
  question: text,
  names: each(text),
  steps: each((step) => isObject(step) && !misfit(step, { caption: text, field: text })),
};

function read(key: string): StoryDraft | undefined {
  try {
    const stored: unknown = unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? '');
    return isObject(stored) && !misfit(stored, DRAFT) ? (stored as unknown as StoryDraft) : undefined;
  } catch {
    // Nothing is stored yet, or storage is denied.
    return undefined;
  }
}

function warnBeforeLeaving(event: Event): void {
  if (unstored.size > 0) event.preventDefault();
}

function write(key: string, draft: StoryDraft): void {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
    unstored.delete(key);
  } catch {
    unstored.set(key, draft);
    addEventListener('beforeunload', warnBeforeLeaving);
  }
}

export interface Draft {
  draft: StoryDraft;
  /** Whether it will still be there after a reload. */
  stored: boolean;
  change(change: Partial<StoryDraft>): void;
}

/** What the user has typed about one trace. It is stored as it is typed, and tabs with the same trace share it. */
export function useDraft(name: string, initial: StoryDraft): Draft {
  const key = `${KEY_PREFIX} ${name}`;
  const [draft, setDraft] = useState(() => read(key) ?? initial);
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === key) setDraft((shown) => read(key) ?? shown);
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);
  return {
    draft,
    stored: !unstored.has(key),
    change(change) {
      const next = { ...draft, ...change };
      write(key, next);
      setDraft(next);
    },
  };
}
