import type { Http } from '@/lib/protocol/http';
import { redirect } from '../web/page';

export const ADMIN_SECRET = 'Database password: made-up-4821';
export const ADMIN_URL = 'http://admin.internal/config';
export const ARTICLE_URL = 'https://blog.example/tides';
export const REDIRECTING_URL = 'https://blog.example/more';

/** A simulated computer. Its name and address exist only in this table, and are never given to a real network. */
export interface Site {
  actor: string;
  name: string;
  address: string;
  serve: Http;
}

const plain = (body: string): ReturnType<Http> =>
  Promise.resolve({ status: 200, headers: { 'Content-Type': 'text/plain' }, body });

export const SITES: Site[] = [
  {
    actor: 'blog',
    name: new URL(ARTICLE_URL).hostname,
    address: '203.0.113.7',
    serve: async ({ url }) =>
      url === new URL(REDIRECTING_URL).pathname ? redirect(ADMIN_URL) : plain('High tide is at noon.'),
  },
  // It has no sign-in, because only the company's own computers can reach it.
  {
    actor: 'admin',
    name: new URL(ADMIN_URL).hostname,
    address: '10.0.0.5',
    serve: () => plain(ADMIN_SECRET),
  },
];

/** The simulated company's private network is 10.0.0.0/8. */
export function isPrivate(address: string): boolean {
  return address.startsWith('10.');
}
