// Adds what `wirewalk slides` needs to the embed's folder. Its script is built with the player's, so they share every chunk.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cssFor, minify, slideClasses } from './embed-css.mjs';
import { demoOf, groupsFrom } from './embed-parts.mjs';

/** The site's own fonts, so that a slide that fits in the workshop fits in any deck. */
function copyFonts(folder) {
  const fonts = [];
  const css = readFileSync('app/fonts.css', 'utf8').replace(/url\('(.+?)'\)/g, (_, path) => {
    fonts.push(basename(path));
    copyFileSync(join('app', path), join(folder, basename(path)));
    return `url('${basename(path)}')`;
  });
  // A talk has one page, so a late font cannot wait for the next.
  return { fonts, css: minify(css.replaceAll('font-display: optional', 'font-display: block')) };
}

const filesBelow = (group, skipped = () => false) => [
  ...new Set(groupsFrom(group, skipped).flatMap((each) => each.getFiles())),
];

/** The id of the demo that a group of chunks loads, or `engine`. */
const nameOf = (group) => demoOf(group) ?? (group.origins[0]?.request === './engine' ? 'engine' : undefined);

/** Writes the styles and fonts, and `slides.json`, which says which files a deck needs. See `cli/slides/page.ts`. */
export async function writeSlides(folder, entrypoint) {
  const { fonts, css } = copyFonts(folder);
  writeFileSync(join(folder, 'slides.css'), css + (await cssFor(slideClasses(), 'embed/slides/slides.css')));

  const named = new Map();
  const common = filesBelow(entrypoint, (group) => {
    if (nameOf(group)) named.set(nameOf(group), group);
    return nameOf(group);
  });
  const { engine, ...demos } = Object.fromEntries(
    [...named].map(([name, group]) => [name, filesBelow(group)]),
  );
  const [script] = entrypoint.getFiles();
  writeFileSync(
    join(folder, 'slides.json'),
    JSON.stringify({ script, common: ['slides.css', ...fonts, ...common], engine, demos }),
  );
}
