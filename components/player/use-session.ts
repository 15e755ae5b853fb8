import { useState, useSyncExternalStore } from 'react';
import type { Poster } from '@/lib/sim/poster';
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
