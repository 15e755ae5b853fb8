import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Poster } from '@/lib/sim/poster';
import { MARK, type MarkData } from '@/lib/trace/format';
import { marksNamed, stateAt } from '@/lib/trace/history';
import type { PlaybackState } from './playback';
import { Session, type LoadDemo } from './session';

export function useSession(poster: Poster, load: LoadDemo): Session {
  return useState(() => new Session(poster, load))[0];
}

/** Renders again when what `select` picks changes, which spares most parts the cursor's every frame. */
export function usePlayback<T>(session: Session, select: (state: PlaybackState) => T): T {
  const get = (): T => select(session.getState());
  return useSyncExternalStore(session.subscribe, get, get);
}

/** The flags at the cursor: buttons rewind with everything else. */
export function useFlags(session: Session): MarkData {
  const history = usePlayback(session, (state) => state.history);
  const changedMs = usePlayback(
    session,
    (state) => marksNamed(state.history, MARK.state, state.cursorMs).at(-1)?.at ?? -1,
  );
  return useMemo(() => stateAt(history, changedMs), [history, changedMs]);
}

/** Lets a control answer at once, while the run that it asks for is still being made. */
export function useWanted<T>(
  settled: T,
  apply: (value: T) => Promise<void>,
): [T, (value: T) => Promise<void>] {
  const [wanted, setWanted] = useState<T>();
  async function change(next: T): Promise<void> {
    setWanted(next);
    await apply(next);
    setWanted((latest) => (latest === next ? undefined : latest));
  }
  return [wanted ?? settled, change];
}
