import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Fixed when the command is built, together with the site. */
export const BASE_PATH = process.env.WIREWALK_BASE_PATH ?? '';

/** The folder of the built site, with a separator at its end. */
export function findSite(): string {
  const folder = fileURLToPath(new URL('../out/', import.meta.url));
  if (!existsSync(`${folder}404.html`)) throw new Error('The site has not been built. Run "npm run build".');
  return folder;
}
