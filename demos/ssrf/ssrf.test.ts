import { expect, test } from 'vitest';
import { select } from '@/lib/trace/select';
import { ADMIN_SECRET, ADMIN_URL, ARTICLE_URL, REDIRECTING_URL } from '@/servers/fetcher/sites';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('ssrf');
const REFUSED = 'That address is private.';

// Each URL is looked up in the demo's own table of two simulated sites.
test.each([
  ['off', ADMIN_URL, ADMIN_SECRET],
  ['off', REDIRECTING_URL, ADMIN_SECRET],
  ['first', ADMIN_URL, REFUSED],
  ['first', REDIRECTING_URL, ADMIN_SECRET],
  ['every', ADMIN_URL, REFUSED],
  ['every', ADMIN_URL.toUpperCase(), REFUSED],
  ['every', REDIRECTING_URL, REFUSED],
  ['every', ARTICLE_URL, 'High tide is at noon.'],
  ['off', 'https://other.example/', 'This demo has no such site.'],
  ['off', 'not a URL', 'Give a URL'],
])('with the check %s, %s gives “%s”', async (check, url, text) => {
  const { history, heardBy } = await play(demo, { knobs: { check }, inputs: [[0, 'fetch', url]] });
  expect(heardBy('attacker').at(-1).result.content[0].text).toContain(text);
  expect(select(history, { to: 'admin' })).toHaveLength(text === ADMIN_SECRET ? 1 : 0);
});
