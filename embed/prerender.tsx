// Runs while the site is built.
import { Play } from 'lucide-react';
import { demoSource } from '@/components/player/sources/demo-source';
import { DEMO_TOOLS } from '@/components/player/demo-tools';
import { Playback } from '@/components/player/playback/playback';
import { loadDemo, loadDemos } from '@/demos/registry';
import { guide } from '@/lib/sim/guided';
import { makePoster, type DemoPoster } from '@/lib/sim/poster';
import { problemsInRun } from '@/scripts/stories/check-run';
import { classesIn, toStillHtml } from './still-html';
import { TitledPlayer } from './titled-player';

export { dataScript } from '@/components/ui/load-script';
export { prerenderLabs } from './lab/prerender';

/** A story's opening picture, with only the CSS that it uses. */
export interface Still {
  title: string;
  html: string;
  css: string;
  stories: string[];
}

/** The player's own markup, so nothing moves when it starts. With `controls="none"`, one Play button covers it. */
function drawStill(poster: DemoPoster): Promise<string> {
  return toStillHtml(
    <div className="relative">
      <TitledPlayer
        playback={new Playback(demoSource(guide(poster), loadDemo))}
        tools={{ ...DEMO_TOOLS, pageUrl: '' }}
        guided
      />
      <button
        type="button"
        aria-label="Play"
        className="absolute inset-0 hidden place-content-center rounded-xl -outline-offset-2 in-data-[controls=none]:grid"
      >
        <span data-tone="primary" className="btn pr-4 in-aria-busy:opacity-60">
          <Play aria-hidden className="size-4" />
          Play this demo
        </span>
      </button>
    </div>,
  );
}

interface PrerenderedStory {
  poster: DemoPoster;
  still: Omit<Still, 'css'>;
  /** The class names that the still needs CSS for. */
  used: string[];
}

export async function prerenderStories(classes: string[]): Promise<PrerenderedStory[]> {
  const usedIn = await classesIn(classes);
  const all = [];
  for (const demo of await loadDemos()) {
    const stories = Object.keys(demo.stories);
    for (const story of stories) {
      const poster = await makePoster(demo, { story });
      const problems = problemsInRun(demo, poster.recording);
      if (problems.length > 0) throw new Error(problems.join('\n'));
      const html = await drawStill(poster);
      all.push({ poster, still: { title: demo.title, html, stories }, used: usedIn(html) });
    }
  }
  return all;
}
