import { loadDemo } from '../demos/registry';
import { makePoster } from '../lib/sim/poster';
import { writeStoryFile } from '../lib/trace/trace-file';

export const WORKSHOP = 'app/slides/_decks/workshop.mdx';

export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1200"><circle cx="800" cy="600" r="500" fill="teal"/></svg>';

export const CAPTIONS = ['The client asks what the server offers.', 'The server lists its <b>tools</b>.'];

/** An author's story file, made from a demo's run. Its steps are the first two messages to arrive. */
export async function storyFile() {
  const { trace } = (await makePoster(await loadDemo('mcp-session'), { story: 'tools' })).recording;
  const arrivals = trace.entries.filter((entry) => entry.type === 'delivered');
  const steps = ['asks', 'lists'].map((id, index) => ({
    id,
    at: arrivals[index].at,
    message: arrivals[index].id,
    caption: CAPTIONS[index],
  }));
  return writeStoryFile(trace, { title: 'Closing a ticket', steps });
}
