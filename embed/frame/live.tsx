// The frame's second script: the player itself.
import { DEMO_TOOLS } from '@/components/player/demo-tools';
import { followLink } from '@/components/player/sources/follow-link';
import type { Playback } from '@/components/player/playback/playback';
import { handOver } from '@/components/ui/load-script';
import { countUpTo } from '@/lib/trace/history';
import type { WirewalkStep } from '../api';
import { mount } from '../mount';
import { TitledPlayer } from '../titled-player';
import type { Controller } from './content';
import { exported } from './exported';
import { openPlayback } from './open-playback';
import type { IncomingTrace } from './open-trace';
import type { Options } from './options';
import { loadStyles } from './styles';

export type StartPlayer = typeof startPlayer;

function watchSteps(playback: Playback, onStep: (step: WirewalkStep) => void): void {
  let last: string | undefined;
  function check(): void {
    const { cursorMs, recording, poster } = playback.getState();
    const { stepsBefore = 0, stepCount = recording.steps.length } = recording.excerpt ?? {};
    const passed = countUpTo(recording.steps, cursorMs, ({ at }) => at);
    const number = stepsBefore + passed;
    const { id = null, caption = poster.question, at = 0 } = recording.steps[passed - 1] ?? {};
    if (last === (last = `${number} ${id}`)) return;
    onStep({ id, number, count: stepCount, caption, atMs: at });
  }
  playback.subscribe(check);
  // Whatever started the player acts first, so that the still's own step is not reported in passing.
  setTimeout(check);
}

function control(playback: Playback, { step, controls }: Options): Controller {
  const opening = playback.getState();
  const moves = (move: () => void) => (): boolean => {
    const { cursorMs } = playback.getState();
    move();
    return playback.getState().cursorMs !== cursorMs;
  };
  return {
    play() {
      // The full player opens in the middle of the story. Unless the author chose that step, the story begins anew.
      if (playback.getState() === opening && !step && (controls === 'all' || opening.poster.uncaptioned))
        playback.seek(0);
      playback.play();
      return true;
    },
    pause() {
      playback.pause();
      return true;
    },
    next: moves(() => playback.stepForward()),
    previous: moves(() => playback.stepBack()),
  };
}

async function startPlayer(
  container: HTMLElement,
  options: Options,
  trace: IncomingTrace | undefined,
  onStep: (step: WirewalkStep) => void,
): Promise<Controller> {
  const { demo, controls } = options;
  const playback = await openPlayback(options, trace);
  const { poster } = playback.getState();
  const { title } = poster;
  const lesson = poster.demo?.lesson;
  // Only the embed works from any folder. The lessons work where they were built to be.
  const hasLessons = lesson && !exported.demos && new URL('..', location.href).pathname === `${SITE_PATH}/`;
  document.title = `Demo: ${title}`;
  await loadStyles(playback);
  await mount(
    container,
    <TitledPlayer
      playback={playback}
      controls={controls === 'playback' || controls === 'none' ? controls : 'demo'}
      guided={controls !== 'all' && !poster.uncaptioned}
      tools={{ ...DEMO_TOOLS, pageUrl: `./?demo=${demo}` }}
      lessonUrl={hasLessons ? `../learn/${lesson}/` : undefined}
    />,
  );
  // The press that started the player is passed on before the next frame, and may open a view that has to be fetched.
  playback.shown = true;
  followLink(playback);
  watchSteps(playback, onStep);
  return control(playback, options);
}

handOver(startPlayer);
