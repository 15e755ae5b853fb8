// Runs while the site is built.
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { Session } from '@/components/player/session';
import { Icon } from '@/components/ui/icon';
import { loadDemo, loadDemos } from '@/demos/registry';
import { makePoster, type Poster } from '@/lib/sim/poster';
import { TitledPlayer } from './titled-player';

export { dataScript } from '@/components/ui/load-script';

/** A story's opening picture, with only the CSS that it uses. */
export interface Still {
  title: string;
  html: string;
  css: string;
  stories: string[];
}

async function toHtml(node: ReactNode): Promise<string> {
  return new Response((await prerender(node)).prelude).text();
}

/** The player's own markup, so nothing moves when it starts, under one button. */
async function drawStill(poster: Poster): Promise<string> {
  const picture = (await toHtml(<TitledPlayer session={new Session(poster, loadDemo)} pageUrl="" />))
    .replace(
      /<!--.*?-->| (title|aria-(?!checked|disabled)[a-z]+|role|tabindex|name|data-(?:kind|node))="[^"]*"/g,
      '',
    )
    .replace(/><\/(rect|path|line|circle)>/g, '/>')
    .replaceAll(' style="', ' data-style="');
  return toHtml(
    <section aria-label={`Demo: ${poster.face.title}`} className="relative">
      <div inert aria-hidden dangerouslySetInnerHTML={{ __html: picture }} />
      <button
        type="button"
        aria-label="Play"
        aria-description={poster.question}
        className="absolute inset-0 rounded-xl -outline-offset-2 in-aria-busy:cursor-progress in-aria-busy:opacity-60"
      >
        <span className="absolute top-[calc(42%-24px)] left-[calc(50%-52px)] flex h-12 w-26 items-center justify-center gap-1.5 rounded-full border-4 border-panel bg-ink pr-1 text-[15px] font-semibold text-panel">
          <Icon name="play" />
          Play
        </span>
      </button>
    </section>,
  );
}

export async function prerenderStories(): Promise<{ poster: Poster; still: Omit<Still, 'css'> }[]> {
  const all = [];
  for (const demo of await loadDemos()) {
    const stories = Object.keys(demo.stories);
    for (const story of stories) {
      const poster = await makePoster(demo, { story });
      all.push({ poster, still: { title: demo.title, html: await drawStill(poster), stories } });
    }
  }
  return all;
}
