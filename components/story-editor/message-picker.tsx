import { useCallback, useState, type ReactNode } from 'react';
import type { MessageChoice } from '@/lib/diagnose/story-maker';
import { Pager } from '../ui/pager';
import { useAnswer } from '../ui/use-answer';
import type { Maker } from './maker';

/** A message's direction, meaning and wire name. */
export function MessageName({ role, from, meaning, label }: Omit<MessageChoice, 'key'>): ReactNode {
  return (
    <span className="flex min-w-0 grow items-baseline gap-2">
      <span
        role="img"
        aria-label={`From ${from}:`}
        title={`From ${from}`}
        data-role={role}
        className="font-bold"
      >
        {role === 'client' ? '→' : '←'}
      </span>
      <span className="max-w-[60%] shrink-0 truncate font-semibold">{meaning}</span>{' '}
      <span title={label} className="truncate font-mono text-tiny text-quiet">
        {label}
      </span>
    </span>
  );
}

interface MessagePickerProps {
  maker: Maker;
  isPicked(key: string): boolean;
  /** No more can be picked. */
  full: boolean;
  onPick(key: string, picked: boolean): void;
}

/** Every message of the trace with a checkbox, a page at a time. */
export function MessagePicker({ maker, isPicked, full, onPick }: MessagePickerProps): ReactNode {
  const [{ search, page }, setWanted] = useState({ search: '', page: 0 });
  const list = useAnswer(useCallback(async () => maker.list(search, page), [maker, search, page]));
  return (
    <>
      <input
        type="search"
        aria-label="Find a message"
        placeholder="Find a message"
        value={search}
        onChange={(event) => setWanted({ search: event.target.value, page: 0 })}
        className="field mx-4 mb-2 shrink-0 bg-paper text-ui placeholder:text-quiet"
      />
      <ul
        key={list?.first}
        aria-label="Messages"
        className="relative min-h-0 grow overflow-y-auto border-t py-1 text-ui"
      >
        {list?.rows.map(({ key, ...message }) => (
          <li key={key}>
            <label className="flex cursor-pointer items-center gap-2.5 px-4 py-1.5 hover:bg-well has-checked:bg-glow">
              <input
                type="checkbox"
                checked={isPicked(key)}
                disabled={full && !isPicked(key)}
                onChange={(event) => onPick(key, event.target.checked)}
                className="size-4 shrink-0 accent-ink"
              />
              <MessageName {...message} />
            </label>
          </li>
        ))}
      </ul>
      {list && (
        <Pager {...list} shown={list.rows.length} onTurn={(by) => setWanted({ search, page: page + by })} />
      )}
    </>
  );
}
