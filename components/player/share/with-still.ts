import { href } from '../../ui/href';
import { loadScript } from '../../ui/load-script';

/** Takes the text of a trace file. If it has captions, the result also has the still that an embed opens with. */
export type AddStill = (json: string) => Promise<string>;

/** The site's script that hands over an `AddStill`. */
export const ADD_STILL_FILE = 'embed/add-still.js';

/** Offline, or after `wirewalk inspect` has ended, the story is still saved. Its embed then loads the player at once. */
export async function withStill(json: string): Promise<string> {
  const addStill = await loadScript<AddStill>(href(`/${ADD_STILL_FILE}`)).catch(() => undefined);
  return addStill ? addStill(json) : json;
}
