import type { Playback } from '@/components/player/playback/playback';
import { loadScript } from '@/components/ui/load-script';
import type { View } from '@/lib/sim/views';
import { adoptStyles } from '../adopt-styles';

/** Nearly half of the player's CSS is for the other views, so a story with only these gets a smaller sheet. */
const IN_DIAGRAM_SHEET: View['type'][] = ['sequence', 'inspector', 'progress'];

/** Fetches the sheet that a playback's views need. The larger one has all of the smaller, since the order of rules matters. */
export async function loadStyles(playback: Playback): Promise<void> {
  const needsAll = (): boolean =>
    playback.getState().poster.views.some(({ type }) => !IN_DIAGRAM_SHEET.includes(type));
  const load = async (name: string): Promise<void> => adoptStyles(await loadScript(`styles.${name}.js`));
  if (needsAll()) return load('all');
  await load('diagram');
  // A share link can bring another story.
  const stop = playback.subscribe(() => {
    if (!needsAll()) return;
    stop();
    load('all').catch((error: Error) => playback.update({ notice: error.message }));
  });
}
