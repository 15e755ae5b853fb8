import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bringBack,
  countDone,
  isLessonDone,
  merge,
  replaceDraft,
  UNTOUCHED,
  type Entry,
  type Progress,
} from './progress';
import { readProgress, readProgressFile, writeProgress } from './progress-file';
import { ProgressStore, STORAGE_KEY } from './progress-store';

/** As version 1 wrote it. It must always be readable, so it is never edited. */
const V1 = readFileSync('components/exercises/progress-v1.json', 'utf8');

const draft = fc.array(fc.constantFrom('', 'a', 'b', '“\n'), { minLength: 1, maxLength: 2 });
const entry = fc.record({
  solved: fc.boolean(),
  hints: fc.nat(3),
  draft: fc.option(draft, { nil: undefined }),
  setAside: fc.array(draft, { maxLength: 3 }),
});
const progress = fc
  .array(fc.tuple(fc.constantFrom('a', 'b', '__proto__', 'constructor'), entry))
  .map((entries): Progress => new Map(entries));
const draftsOf = ({ draft, setAside }: Entry) =>
  new Set([...(draft ? [draft] : []), ...setAside].map((each) => JSON.stringify(each)));
const typing = (text: string) => (before: Entry) => ({ ...before, draft: [text] });

describe('a file', () => {
  test('of version 1 is read', () => {
    expect(Object.fromEntries(readProgress(V1))).toEqual({
      'mend-a-call': {
        solved: true,
        hints: 2,
        draft: [expect.stringContaining('marée')],
        setAside: [['{}']],
      },
      handshake: { solved: false, hints: 1, setAside: [] },
    });
  });

  test('gives back what was written', () => {
    fc.assert(
      fc.property(progress, (all) => void expect(readProgress(writeProgress(all))).toEqual(all)),
      { seed: 1 },
    );
  });

  test.each([
    ['a BOM', Buffer.from(`\ufeff${V1}`)],
    ['CRLF', Buffer.from(V1.replaceAll('\n', '\r\n'))],
    ['UTF-16LE', Buffer.from(`\ufeff${V1}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${V1}`, 'utf16le').swap16()],
  ])('with %s reads the same', async (_name, bytes) => {
    expect(await readProgressFile(new Blob([bytes]))).toEqual(readProgress(V1));
  });

  test.each([
    ['is empty', '', 'not JSON'],
    ['is cut short', V1.slice(0, 120), 'cut short'],
    ['is a trace', '{"format":"wirewalk-trace","version":1}', 'not progress'],
    ['is null', 'null', 'not progress'],
    ['is newer', V1.replace('"version": 1', '"version": 2'), 'newer Wirewalk'],
    ['has no version', V1.replace('"version": 1,', ''), 'damaged'],
    ['has a damaged entry', V1.replace('"hints": 1', '"hints": -1'), '“handshake”'],
    ['has a damaged draft', V1.replace('["{}"]', '[7]'), '“mend-a-call”'],
    ['is huge', V1 + ' '.repeat(10_000_000), 'over 10 MB'],
  ])('that %s is refused with the reason', async (_name, text, reason) => {
    await expect(readProgressFile(new Blob([text]))).rejects.toThrow(reason);
  });
});

test('merging loses nothing, leaves our draft in its boxes, and does nothing the second time', () => {
  fc.assert(
    fc.property(progress, progress, (ours, theirs) => {
      const merged = merge(ours, theirs);
      for (const [id, before] of [...ours, ...theirs]) {
        const after = merged.get(id) as Entry;
        expect(after.solved || !before.solved).toBe(true);
        expect(after.hints).toBeGreaterThanOrEqual(before.hints);
        expect([...draftsOf(after)]).toEqual(expect.arrayContaining([...draftsOf(before)]));
        expect(after.draft).toEqual(ours.get(id)?.draft ?? theirs.get(id)?.draft);
      }
      for (const [id, again] of merge(merged, theirs))
        expect(draftsOf(again)).toEqual(draftsOf(merged.get(id) as Entry));
    }),
    { seed: 1 },
  );
});

test('every draft that was replaced can be brought back', () => {
  let now = replaceDraft(replaceDraft({ ...UNTOUCHED, draft: ['mine'] }, ['solution']), undefined);
  expect(now.draft).toBeUndefined();
  const seen = Array.from({ length: 3 }, () => (now = bringBack(now)).draft?.[0]);
  expect(seen).toEqual(['solution', 'mine', 'solution']);
});

describe('the store', () => {
  function browser(stored?: string) {
    const items = new Map(stored === undefined ? [] : [[STORAGE_KEY, stored]]);
    const storage = {
      full: false,
      getItem: (key: string) => items.get(key) ?? null,
      setItem(key: string, text: string) {
        if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
        items.set(key, text);
      },
    };
    function openTab() {
      const store = new ProgressStore(() => storage);
      store.refresh();
      return store;
    }
    return { storage, openTab };
  }
  const draftIn = (store: ProgressStore, id: string) => store.getState().progress.get(id)?.draft;

  test('keeps the work of two tabs that have not heard of each other', () => {
    const { openTab } = browser();
    const [one, two] = [openTab(), openTab()];
    one.update('a', (before) => ({ ...before, solved: true }));
    two.update('b', typing('two'));
    two.update('a', typing('also two'));
    one.update('c', typing('one'));
    expect(Object.fromEntries(openTab().getState().progress)).toMatchObject({
      a: { solved: true, draft: ['also two'] },
      b: { draft: ['two'] },
      c: { draft: ['one'] },
    });
  });

  test.each(['{"format":', V1.replace('"version": 1', '"version": 2')])(
    'leaves alone what it cannot read, and goes on in memory',
    (stored) => {
      const { storage, openTab } = browser(stored);
      const store = openTab();
      store.update('a', typing('kept'));
      store.add(readProgress(V1));
      expect(storage.getItem(STORAGE_KEY)).toBe(stored);
      expect(draftIn(store, 'a')).toEqual(['kept']);
      expect(store.getState().problem).toContain('left as it is');
    },
  );

  test('works where storage is denied, and says so from the start', () => {
    const store = new ProgressStore(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    store.refresh();
    expect(store.getState().problem).toContain('doesn’t let the site use storage');
    store.update('a', typing('kept'));
    store.refresh();
    expect(draftIn(store, 'a')).toEqual(['kept']);
  });

  test('adds a finished lesson to released progress, and keeps all that was there', () => {
    const released = readFileSync('test/released/progress.json', 'utf8');
    const { storage, openTab } = browser(released);
    openTab().markLesson('polling', true);
    expect(JSON.parse(storage.getItem(STORAGE_KEY) ?? '')).toMatchObject(JSON.parse(released));
    const { progress } = openTab().getState();
    expect([isLessonDone(progress, 'polling'), isLessonDone(progress, 'sse')]).toEqual([true, false]);
    expect(countDone(progress)).toEqual({ ...countDone(readProgress(released)), lessons: 1 });
  });

  test.each([false, true])('forgets a lesson that the reader unticks (storage is full: %s)', (full) => {
    const { storage, openTab } = browser();
    const store = openTab();
    store.markLesson('polling', true);
    storage.full = full;
    store.markLesson('polling', false);
    store.refresh();
    expect(isLessonDone(store.getState().progress, 'polling')).toBe(false);
  });

  test('holds what a full storage refuses, and saves it once there is room', () => {
    const { storage, openTab } = browser(V1);
    const store = openTab();
    storage.full = true;
    store.update('mend-a-call', typing('new'));
    store.refresh();
    expect(store.getState().problem).toContain('full');
    expect(draftIn(store, 'mend-a-call')).toEqual(['new']);
    storage.full = false;
    store.update('b', typing('later'));
    expect(store.getState().problem).toBeUndefined();
    expect(draftIn(openTab(), 'mend-a-call')).toEqual(['new']);
  });
});
