import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { formatBytes as kB } from '@/lib/trace/units';
import { untilHydrated } from '@/test/hydrated';
import type { Row } from './row';

export const LESSON_BUDGET_BYTES = 230_000;

export interface Weight {
  /** Script files fetched, gzipped. */
  scriptBytes: number;
  /** The HTML, gzipped, with its stills and inline data. */
  pageBytes: number;
  layoutShift: number;
}

/** Opens a page and scrolls to its end, starting no demo. */
export async function weigh(browser: Browser, url: string): Promise<Weight> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    // A lab's worker starts from a blob of a script that has been counted already.
    if (response.request().resourceType() === 'script' && !response.url().startsWith('blob:'))
      scripts.push(response.body());
  });
  const response = await page.goto(url, { waitUntil: 'networkidle' });
  await untilHydrated(page);
  const layoutShift = await page.evaluate(async () => {
    for (let y = 0; y < document.body.scrollHeight; y += innerHeight) {
      scrollTo(0, y);
      await new Promise(requestAnimationFrame);
    }
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .reduce((total, entry) => total + (entry as PerformanceEntry & { value: number }).value, 0);
  });
  const scriptBytes = (await Promise.all(scripts)).reduce((total, body) => total + gzipSync(body).length, 0);
  const pageBytes = gzipSync((await response?.body()) ?? '').length;
  await page.close();
  return { scriptBytes, pageBytes, layoutShift };
}

/** The peer is this site's 404 page, which has Next's runtime and no demo. */
export async function benchWeight(browser: Browser, origin: string): Promise<Row[]> {
  const empty = await weigh(browser, `${origin}/404.html`);
  const lessons = [];
  for (const slug of readdirSync('out/learn'))
    lessons.push({ slug, ...(await weigh(browser, `${origin}/learn/${slug}/`)) });
  const range = (sizes: number[]): string => `${kB(Math.min(...sizes))} to ${kB(Math.max(...sizes))}`;
  const heaviest = lessons.reduce((a, b) => (b.scriptBytes > a.scriptBytes ? b : a));
  const shift = Math.max(...lessons.map(({ layoutShift }) => layoutShift));
  const scripts = range(lessons.map(({ scriptBytes }) => scriptBytes));
  const pages = range(lessons.map(({ pageBytes }) => pageBytes));
  return [
    {
      work: `All ${lessons.length} lessons`,
      ours: `${scripts} script (most: ${heaviest.slug}), ${pages} HTML, shift ${Number(shift.toFixed(4))}`,
      peer: `no demo ${kB(empty.scriptBytes)}`,
      ratio: `up to +${kB(heaviest.scriptBytes - empty.scriptBytes)}`,
      target: {
        text: `${kB(LESSON_BUDGET_BYTES)}, shift 0`,
        met: heaviest.scriptBytes <= LESSON_BUDGET_BYTES && shift === 0,
      },
    },
  ];
}
