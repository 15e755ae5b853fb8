import type { RequestListener, ServerResponse } from 'node:http';
import { SAVES_PATH, type Saved } from '@/components/slides/deck-page';
import { serveSite } from '../serve/serve';
import { printableLines } from '../terminal/printable';
import { WatchedDeck } from './watched-deck';

function streamSaves(deck: WatchedDeck, response: ServerResponse): void {
  const send = (saved: Saved): void => void response.write(`data: ${JSON.stringify(saved)}\n\n`);
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  send(deck.saved);
  deck.on('saved', send);
  response.on('close', () => deck.off('saved', send));
}

/**
 * Serves a deck at `/`, and returns the address. Its images and traces are inside its page, so no request ever reads
 * the deck's folder. Every other path is Wirewalk's own, which gives borrowed exercises their pages and endpoints.
 */
export async function serveDeck(file: string, port: string | undefined): Promise<string> {
  const deck = new WatchedDeck(file).setMaxListeners(0);
  await deck.start();
  deck.on('saved', ({ mistake }) =>
    process.stderr.write(printableLines((mistake ?? `Reloaded ${file}.`).split('\n'))),
  );
  const withDeck =
    (site: RequestListener): RequestListener =>
    (request, response) => {
      const [path = ''] = (request.url ?? '').split('?');
      const page = deck.pages.get(path.slice(1) || 'index.html');
      if (page && ['GET', 'HEAD'].includes(request.method ?? ''))
        response
          .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' })
          .end(page);
      else if (path === SAVES_PATH && request.method === 'GET') streamSaves(deck, response);
      else site(request, response);
    };
  return `${await serveSite(port, '127.0.0.1', withDeck)}/`;
}
