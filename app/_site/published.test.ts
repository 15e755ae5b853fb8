import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DEMO_IDS } from '@/demos/registry';
import { readLabs } from '../lab/labs';
import robots from '../robots';
import sitemap from '../sitemap';
import { deckPaths, loadPages } from './all-pages';
import { cardFile, metadataOf, PAGES } from './page-info';
import { drawCard } from './pictures';

const SITE = 'https://example.github.io/wirewalk';

function publishAt(origin: string) {
  vi.stubEnv('SITE_URL', origin);
  vi.stubEnv('WIREWALK_BASE_PATH', '/wirewalk');
}
afterEach(() => void vi.unstubAllEnvs());

test('addresses are SITE_URL, then the base path, then the path', async () => {
  publishAt('https://example.github.io/');
  expect(robots().sitemap).toBe(`${SITE}/sitemap.xml`);
  expect(metadataOf(PAGES.demos).openGraph?.images).toMatchObject({ url: `${SITE}/cards/demos.png` });
  const paths = new Set([
    ...['/', '/lab/', '/demos/', '/traffic/', '/reference/', '/console/', '/slides/', '/slides/short/'],
    ...readdirSync('app/learn/_lessons').map((file) => `/learn/${file.replace('.mdx', '/')}`),
    ...DEMO_IDS.map((id) => `/demos/${id}/`),
    '/lab/playground/',
    ...readLabs().map(({ id }) => `/lab/${id}/`),
    // Any deck that has been added to the workshop.
    ...deckPaths(),
  ]);
  expect((await sitemap()).map(({ url }) => url).sort()).toEqual(
    [...paths].map((path) => SITE + path).sort(),
  );
});

test('without SITE_URL, no address is given', async () => {
  publishAt('');
  expect(await sitemap()).toEqual([]);
  expect(JSON.stringify([robots(), metadataOf(PAGES.demos)])).not.toMatch(/url|images|sitemap/);
});

test.each(['example.github.io', SITE, 'ftp://example.com'])('SITE_URL=%s is refused', (origin) => {
  publishAt(origin);
  expect(robots).toThrow(/must be an origin/);
});

test('each page has a card of its own, in letters that need no font from the network', async () => {
  const pages = await loadPages();
  expect(new Set(pages.map(cardFile)).size).toBe(pages.length);

  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('There is no network.'));
  const letters = new Set(pages.map(({ title, description }) => title + description).join(''));
  const card = drawCard({ ...PAGES.home, description: [...letters].join('') });
  const png = Buffer.from(await card.arrayBuffer());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  // The renderer also asks for its own WebAssembly, by `data:` address.
  expect(fetched.mock.calls.map(String).filter((url) => url.startsWith('http'))).toEqual([]);
});
