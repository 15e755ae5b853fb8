import { loadScript } from '@/components/ui/load-script';
import { chooseName } from '@/lib/trace/choose';
import type { Still } from '../prerender';
import type { OpenContent } from './content';
import { checkExported } from './exported';
import { tellHost } from './host';
import type { StartPlayer } from './live';
import { differsFromStill, readOptions, type Options } from './options';
import { live, showStill, still } from './still';

/** Each still lists its demo's stories, which keeps that list out of this script. */
function loadStill({ demo, story }: Options): Promise<Still> {
  const load = (name = ''): Promise<Still> => loadScript(`stills/${demo}.${encodeURIComponent(name)}.js`);
  return load(story).catch(async (error: unknown) => {
    chooseName('story', story, (await load(FIRST_STORIES[demo])).stories);
    throw error;
  });
}

export const openDemo: OpenContent = async (fromHost) => {
  const options = readOptions();
  const startsAtOnce = differsFromStill(options);
  if (options.trace) {
    still.className = 'waiting';
    still.textContent = 'Fetching the trace…';
  } else {
    checkExported('demo', options.demo);
    if (startsAtOnce) Object.assign(still, { inert: true, ariaHidden: 'true' });
    const { title, html, css } = await loadStill(options);
    still.dataset.controls = options.controls;
    showStill(`Demo: ${title}`, html, css);
  }
  return {
    startsAtOnce,
    start: async () =>
      (await loadScript<StartPlayer>(PLAYER_FILE))(live, options, fromHost, (step) =>
        tellHost({ wirewalk: 'step', step }),
      ),
  };
};
