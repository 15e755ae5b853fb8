// Builds the embed into `public/`, from where Next serves and exports it.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { build } from 'esbuild';
import { bundle } from './bundle.mjs';
import { cssFor, diagramClasses, labClasses, minify, playerClasses } from './embed-css.mjs';
import { describeBundle, listParts } from './embed-parts.mjs';
import { writeSlides } from './embed-slides.mjs';

const OUT = 'public/embed';

/** Rspack, because it splits code into classic scripts, which a sandboxed frame can load from any host. */
async function compile(entry, output, constants = {}) {
  const stats = await promisify(rspack)({
    mode: 'production',
    target: ['web', 'es2022'],
    devtool: false,
    performance: false,
    entry,
    output: { path: resolve(OUT), publicPath: '', chunkFilename: '[contenthash:10].js', ...output },
    resolve: {
      extensions: ['.ts', '.tsx', '.js'],
      alias: {
        '@': resolve('.'),
        react: 'preact/compat',
        'react-dom': 'preact/compat',
        'tough-cookie': resolve('mocks/no-cookies.ts'),
        // MSW fetches it only for GraphQL handlers, and we have none.
        graphql: false,
      },
    },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            jsc: {
              target: 'es2022',
              parser: { syntax: 'typescript' },
              transform: { react: { runtime: 'automatic' } },
            },
          },
        },
      ],
    },
    plugins: [
      new rspack.DefinePlugin({
        // The frame is one folder below the site, wherever that is. A deck's page says where its own files are.
        'process.env.WIREWALK_BASE_PATH': '(self.WIREWALK_ROOT ?? "..")',
        ...Object.fromEntries(
          Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
        ),
      }),
    ],
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return stats.compilation;
}

/** Builds one script, and says which files it has. */
async function pack(entry, output, constants) {
  return describeBundle(await compile(`./embed/${entry}`, output, constants), 'main');
}

/** Labs have scripts and styles of their own, so that a demo's embed carries none of them. */
async function writeLabs({ prerenderLabs, dataScript }) {
  const sheet = 'embed/lab/lab.css';
  const classes = labClasses();
  const labs = await prerenderLabs(JSON.parse(readFileSync('dist/labs.json', 'utf8')), classes);
  for (const { lab, still } of labs) {
    writeFileSync(`${OUT}/labs/${lab.id}.still.js`, dataScript(still));
    writeFileSync(`${OUT}/labs/${lab.id}.js`, dataScript(lab));
  }
  const workbench = await pack(
    'lab/live.tsx',
    { filename: 'lab.[contenthash:10].js' },
    { LAB_CSS: await cssFor(classes, sheet) },
  );
  const boot = await pack(
    'lab/boot.ts',
    { filename: 'lab-boot.js' },
    {
      LAB_IDS: labs.map(({ lab }) => lab.id),
      LAB_FILE: workbench.main,
      LAB_STILL_CSS: await cssFor(
        labs.flatMap(({ used }) => used),
        sheet,
      ),
    },
  );
  return [boot, workbench];
}

/** One script for pages and for the command. It has React, because Preact can't write markup that waits for a view. */
async function writeStillAdder(stillSheetId) {
  await build({
    entryPoints: ['embed/add-still.ts'],
    outfile: `${OUT}/add-still.js`,
    bundle: true,
    minify: true,
    alias: { 'react-dom/static': 'react-dom/static.edge' },
    define: { STILL_SHEET_ID: JSON.stringify(stillSheetId), 'process.env.WIREWALK_BASE_PATH': '""' },
  });
}

export async function writeEmbed(basePath) {
  rmSync(OUT, { recursive: true, force: true });
  for (const folder of ['stills', 'posters', 'labs']) mkdirSync(`${OUT}/${folder}`, { recursive: true });

  await bundle('embed/prerender.ts', 'dist/prerender.js');
  const prerender = await import('../dist/prerender.js');
  const { prerenderStories, dataScript } = prerender;
  const classes = playerClasses();
  const firstStories = {};
  for (const { poster, still, used } of await prerenderStories(classes)) {
    const { demo, story } = poster.recording.run;
    firstStories[demo] ??= story;
    writeFileSync(`${OUT}/stills/${demo}.${story}.js`, dataScript({ ...still, css: await cssFor(used) }));
    writeFileSync(`${OUT}/posters/${demo}.${story}.js`, dataScript(poster));
  }

  const styles = { PLAYER_CSS: await cssFor(classes) };
  writeFileSync(`${OUT}/styles.all.js`, dataScript(styles.PLAYER_CSS));
  const diagramCss = await cssFor(diagramClasses());
  writeFileSync(`${OUT}/styles.diagram.js`, dataScript(diagramCss));
  const stillSheetId = createHash('sha256').update(diagramCss).digest('hex').slice(0, 10);
  await writeStillAdder(stillSheetId);

  const compilation = await compile(
    { player: './embed/frame/live.tsx', slides: './embed/slides/main.tsx' },
    { filename: '[name].[contenthash:10].js' },
    { SITE_PATH: basePath },
  );
  const player = describeBundle(compilation, 'player');
  await writeSlides(OUT, compilation.entrypoints.get('slides'));
  const boot = await pack(
    'frame/boot.ts',
    { filename: 'boot.js' },
    { FIRST_STORIES: firstStories, PLAYER_FILE: player.main, STILL_SHEET_ID: stillSheetId },
  );
  const labBundles = await writeLabs(prerender);
  writeFileSync(`${OUT}/parts.json`, JSON.stringify(listParts(OUT, { boot, player, labBundles })));
  await pack('element.ts', { path: resolve('public'), filename: 'embed.js' });
  await pack('single-file.tsx', { filename: 'single-file.js', asyncChunks: false }, styles);
  // The page puts it in a <script>, which these would end or confuse.
  const inlined = readFileSync(`${OUT}/single-file.js`, 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3c');
  writeFileSync(`${OUT}/single-file.js`, dataScript(inlined));

  for (const name of ['index.html', 'frame.html']) copyFileSync('embed/frame/index.html', `${OUT}/${name}`);
  writeFileSync(`${OUT}/frame.css`, minify(readFileSync('embed/frame/frame.css', 'utf8')));
  copyFileSync('embed/api.ts', 'public/embed.d.ts');
}
