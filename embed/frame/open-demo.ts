import { loadScript } from '@/components/ui/load-script';
import { chooseName } from '@/lib/trace/choose';
import { fetchFile } from '../fetch-file';
import type { Fetched, HostFiles } from '../messages';
import type { Still } from '../prerender';
import type { OpenContent } from './content';
import { checkExported } from './exported';
import { tellHost } from './host';
import type { StartPlayer } from './live';
import { differsFromStill, readOptions, type Options } from './options';
import { live, showStill, still } from './still';
import { stillIn } from './trace-still';

/** Each still lists its demo's stories, which keeps that list out of this script. */
function loadStill({ demo, story }: Options): Promise<Still> {
  const load = (name = ''): Promise<Still> => loadScript(`stills/${demo}.${encodeURIComponent(name)}.js`);
  return load(story).catch(async (error: unknown) => {
    chooseName('story', story, (await load(FIRST_STORIES[demo])).stories);
    throw error;
  });
}

async function showDemoStill(options: Options): Promise<void> {
  checkExported('demo', options.demo);
  if (differsFromStill(options)) Object.assign(still, { inert: true, ariaHidden: 'true' });
  const { title, html, css } = await loadStill(options);
  showStill(`Demo: ${title}`, html, css);
}

/** Says whether the trace has a still to show. If not, an outline holds the place for the player. */
async function showTraceStill(options: Options, file: Promise<Fetched>): Promise<boolean> {
  still.className = 'waiting';
  still.textContent = 'Fetching the trace…';
  if (differsFromStill(options)) return false;
  const [found, css] = await Promise.all([file.then(stillIn), loadScript<string>('styles.diagram.js')]);
  if (found) showStill(`Demo: ${found.title}`, found.nodes, css);
  return found !== undefined;
}

/** The element fetches a trace for its frame. A plain frame does that itself. */
async function fetchTrace(url: string, fromHost: Promise<HostFiles> | undefined): Promise<Fetched> {
  return (await fromHost)?.fetched ?? fetchFile(url);
}

export const openDemo: OpenContent = async (fromHost) => {
  const options = readOptions();
  const trace = options.trace ? { url: options.trace, file: fetchTrace(options.trace, fromHost) } : undefined;
  still.dataset.controls = options.controls;
  if (!trace) await showDemoStill(options);
  return {
    startsAtOnce: trace ? !(await showTraceStill(options, trace.file)) : differsFromStill(options),
    start: async () =>
      (await loadScript<StartPlayer>(PLAYER_FILE))(live, options, trace, (step) =>
        tellHost({ wirewalk: 'step', step }),
      ),
  };
};
