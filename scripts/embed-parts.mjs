// Works out which of the embed's files each demo or lab needs, for `wirewalk export --demos`.
import { readdirSync } from 'node:fs';

const DEMO_LOADERS = /demos[\\/]generated[\\/]loaders\.ts$/;
/** A trace has no engine, so the player never fetches these for one. */
const NEEDS_ENGINE = /\/(engine|check-panel|embed-dialog|composer|resend)$/;
/** Of the views that these files load, a trace can have only the stream. See `viewChoices`. */
const VIEW_LOADERS = /views[\\/](any-view\.tsx|pictures[\\/])/;
/** The site's folders that a demo fetches from, by a source file that only such a demo has. */
const FOLDERS = { 'load-pglite.ts': 'pglite/', 'nosy.ts': 'mcp-app/' };
const FOR_EVERYTHING = [
  'THIRD-PARTY-NOTICES.txt',
  'embed.js',
  'embed.d.ts',
  'icon.svg',
  'embed/index.html',
  'embed/frame.html',
  'embed/frame.css',
  'embed/single-file.js',
  'embed/styles.all.js',
  'embed/styles.diagram.js',
];

const pathOf = (module) => (module?.rootModule ?? module)?.resource ?? '';
/** The id of the demo that a group of chunks loads, if it loads one. */
export const demoOf = ({ origins }) =>
  origins.find(({ module }) => DEMO_LOADERS.test(pathOf(module)))?.request.slice(2);
const isOnlyForDemos = ({ origins }) =>
  origins.every(
    ({ module, request }) =>
      NEEDS_ENGINE.test(request) || (VIEW_LOADERS.test(pathOf(module)) && request !== './stream-view'),
  );

/** A group of chunks, and all that it may import later but for what is `skipped`. */
export function groupsFrom(first, skipped) {
  const groups = new Set([first]);
  for (const group of groups)
    for (const child of group.childrenIterable) if (!skipped(child)) groups.add(child);
  return [...groups];
}

const filesOf = (groups) =>
  [...new Set(groups.flatMap((group) => group.getFiles()))].map((file) => `embed/${file}`);

/** What Rspack wrote for one entry: its `main` script, its `files` apart from the demos' own, and what traces and demos need. */
export function describeBundle({ entrypoints, chunkGraph }, name) {
  const entry = entrypoints.get(name);
  const hasFile = ({ chunks }, file) =>
    chunks.some((chunk) =>
      chunkGraph
        .getChunkModules(chunk)
        .some((module) => (module.modules ?? [module]).some(({ resource }) => resource?.endsWith(file))),
    );
  const shared = groupsFrom(entry, demoOf);
  const demos = groupsFrom(entry, () => false)
    .filter(demoOf)
    .map((group) => {
      const own = groupsFrom(group, demoOf);
      const folders = Object.entries(FOLDERS).flatMap(([file, folder]) =>
        own.some((each) => hasFile(each, file)) ? folder : [],
      );
      return [demoOf(group), [...filesOf([...shared, ...own]), ...folders]];
    });
  return {
    main: entry.getFiles()[0],
    files: filesOf(shared),
    forTraces: filesOf(groupsFrom(entry, (group) => demoOf(group) || isOnlyForDemos(group))),
    demos: Object.fromEntries(demos),
  };
}

/** The contents of `embed/parts.json`, which `cli/site/embed-parts.ts` reads. */
export function listParts(folder, { boot, player, labBundles }) {
  const named = (subfolder, id) =>
    readdirSync(`${folder}/${subfolder}`)
      .filter((file) => file.startsWith(`${id}.`))
      .map((file) => `embed/${subfolder}/${file}`);
  const labIds = new Set(readdirSync(`${folder}/labs`).map((file) => file.split('.')[0]));
  const always = [...FOR_EVERYTHING, ...boot.files, ...player.forTraces];
  const notAlways = (files) => files.filter((file) => !always.includes(file));
  return {
    always,
    demos: Object.fromEntries(
      Object.entries(player.demos).map(([id, files]) => [
        id,
        [...notAlways(files), ...named('stills', id), ...named('posters', id)],
      ]),
    ),
    labs: Object.fromEntries(
      [...labIds].map((id) => [
        id,
        [...labBundles.flatMap(({ files }) => files), 'lab-runtime/', ...named('labs', id)],
      ]),
    ),
  };
}
