// Runs while the site is built.
import { demoSource } from '@/components/player/sources/demo-source';
import { DEMO_TOOLS } from '@/components/player/demo-tools';
import { Playback } from '@/components/player/playback/playback';
import { loadDemo, loadDemos } from '@/demos/registry';
import { guide } from '@/lib/sim/guided';
import { makePoster, type DemoPoster } from '@/lib/sim/poster';
import { problemsInRun } from '@/scripts/stories/check-run';
import { drawStill } from './draw-still';
import { classesIn } from './still-html';

export { dataScript } from '@/components/ui/load-script';
export { prerenderLabs } from './lab/prerender';

/** A story's opening picture, with only the CSS that it uses. */
export interface Still {
  title: string;
  html: string;
  css: string;
  stories: string[];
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
      const html = await drawStill({
        playback: new Playback(demoSource(guide(poster), loadDemo)),
        tools: { ...DEMO_TOOLS, pageUrl: '' },
      });
      all.push({ poster, still: { title: demo.title, html, stories }, used: usedIn(html) });
    }
  }
  return all;
}
