import type { Deck } from '@/components/slides/deck';
import type { DeckPage } from '@/components/slides/deck-page';
import { THEME_SCRIPT } from '@/components/ui/theme';
import { escapeHtml } from '@/lib/trace/export/escape';
import { readSiteFile, siteFiles } from '../site/built-site';

/** The names of files in the site's `embed/` folder, as `scripts/embed-slides.mjs` lists them. */
interface Parts {
  script: string;
  common: string[];
  engine: string[];
  demos: Record<string, string[]>;
}

function readParts(): Parts {
  return JSON.parse(String(readSiteFile('embed/slides.json'))) as Parts;
}

/** The files of the built site that a deck's page may fetch. */
export function siteFilesFor({ slides }: Deck): string[] {
  const { common, engine, demos } = readParts();
  const posters = slides.flatMap(({ demo }) => demo?.poster ?? []);
  const chunks = posters.flatMap(({ demo }) => (demo ? [...engine, ...(demos[demo.id] ?? [])] : []));
  // Postgres is larger than all the rest, so it comes only if a slide uses it or has a knob that chooses it.
  const usesPostgres = posters.some(
    ({ demo, recording }) =>
      Object.values(recording.run?.knobs ?? {}).includes('postgres') ||
      Object.values(demo?.knobs ?? {}).some((knob) => 'options' in knob && 'postgres' in knob.options),
  );
  const usesApp = posters.some(({ views }) => views.some((view) => view.type === 'chat' && view.app));
  return [
    'icon.svg',
    'THIRD-PARTY-NOTICES.txt',
    ...[...new Set([...common, ...chunks])].map((file) => `embed/${file}`),
    ...(usesApp ? ['mcp-app/app.js'] : []),
    ...(usesPostgres ? siteFiles().filter((file) => file.startsWith('pglite/')) : []),
  ];
}

/** The HTML of each cut, by its file name. Every path in it is relative, and its script is a classic one, so it opens from anywhere. */
export function pagesOf(cuts: Deck[], version?: string): Map<string, string> {
  const { script } = readParts();
  return new Map(
    cuts.map((deck) => {
      const others = cuts
        .filter((cut) => cut !== deck)
        .map(({ path, title, minutes }) => ({ path, title, minutes }));
      const page: DeckPage = { deck, others, version };
      const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(deck.title)}</title>
<meta name="description" content="${escapeHtml(deck.summary)}">
<link rel="icon" href="icon.svg">
<script>${THEME_SCRIPT}</script>
<link rel="stylesheet" href="embed/slides.css">
<div id="slides"><noscript>These slides need JavaScript.</noscript></div>
<script type="application/json" id="deck">${JSON.stringify(page).replaceAll('<', '\\u003c')}</script>
<script src="embed/${script}"></script>
</html>
`;
      return [deck.path, html];
    }),
  );
}
