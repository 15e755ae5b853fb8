import { useRef, useState } from 'react';
import type { LabInfo, LabResult, LabRun, LabScene } from '@/lib/exercise/lab';
import { labPoster } from '@/lib/exercise/lab-poster';
import type { Poster } from '@/lib/sim/poster';
import type { Moment } from '../exercises/checklist';
import { Playback } from '../player/playback/playback';
import { prefersReducedMotion } from '../ui/motion';

/** A new run is drawn within this time, however long it lasted. */
const LONGEST_DRAWING_MS = 1500;

export interface ResultPlayer {
  playback: Playback;
  /** The newest result that has any runs. */
  result: LabResult;
  /** Which of its runs is in the player. */
  index: number;
  /** The newest code could not be run, so the player still shows what earlier code did. */
  outdated: boolean;
  /** Shows a new result, and stays on the same case. `fromMs` is where the drawing starts. */
  showResult(result: LabResult, fromMs?: number): void;
  /** Goes to a moment of one run, or to its end. */
  jumpTo(moment: Moment): void;
}

/** The pane is narrow, so the inspector takes room in it only when the learner opens a message. */
function posterOf(lab: LabScene & { title: string }, run: LabRun): Poster {
  return labPoster({ ...lab, views: lab.views.filter(({ type }) => type !== 'inspector') }, run);
}

/** Keeps one of a result's runs in a playback. */
export function useResultPlayer(lab: LabScene & Pick<LabInfo, 'title' | 'opening'>): ResultPlayer {
  const [playback] = useState(() => new Playback({ poster: posterOf(lab, lab.opening.runs[0] as LabRun) }));
  const [shown, setShown] = useState({ result: lab.opening, index: 0, outdated: false });
  // A result arrives some renders after it was asked for, and the learner may have chosen another case since.
  const chosenIndex = useRef(0);

  function showRun(result: LabResult, wanted: number): void {
    const index = result.runs[wanted] ? wanted : 0;
    chosenIndex.current = index;
    playback.showPoster(posterOf(lab, result.runs[index] as LabRun));
    setShown((before) => ({ ...before, result, index }));
  }

  function showResult(result: LabResult, fromMs = 0): void {
    const outdated = result.runs.length === 0;
    setShown((before) => ({ ...before, outdated }));
    if (outdated) return;
    showRun(result, chosenIndex.current);
    const { endMs } = playback.getState().recording;
    if (prefersReducedMotion() || fromMs >= endMs) return;
    playback.seek(fromMs);
    playback.playTo(endMs, LONGEST_DRAWING_MS);
  }

  function jumpTo({ run = shown.index, at = Infinity, packet }: Moment): void {
    if (run !== shown.index) showRun(shown.result, run);
    playback.jumpTo(at, packet);
  }

  return { playback, ...shown, showResult, jumpTo };
}
