import { header, textOf, type Http, type HttpHeaders } from '@/lib/protocol/http';
import type { Dialog, DialogAnswer, World } from '@/lib/sim/demo';
import type { Browser } from '@/lib/sim/views';
import { readPage } from '@/servers/web/page';
import { formRequest, getRequest } from '@/servers/web/request';
import { linkFromKnobs } from '../network/knobs';

const PAGE_MARK = 'page';

/** A site that the simulated browser can reach, with the cookie that the browser already holds for it. */
export interface Site {
  actor: string;
  serve: Http;
  cookie?: string;
}

export interface Tab {
  /** Follows redirects, and puts each form before the user, until it reaches a page with no form. */
  open(url: URL): Promise<void>;
  close(): void;
}

/** The screen for a tab, which opens in front of a chat window. */
export function tabView(appTitle: string, clients: string[]): Browser {
  return {
    type: 'browser',
    title: 'Your browser',
    mark: PAGE_MARK,
    app: { type: 'chat', title: appTitle, clients },
  };
}

/** A tab in the actor `browser`. It can reach only `sites`, which are listed by origin. */
export function createTab(
  world: World,
  sites: Record<string, Site>,
  ask: (dialog: Dialog) => Promise<DialogAnswer>,
): Tab {
  const links = new Map(
    Object.entries(sites).map(([origin, { actor, serve, cookie }]) => {
      const headers: HttpHeaders = cookie ? { Cookie: cookie } : {};
      return [
        origin,
        { http: world.network.connect('browser', actor, serve, linkFromKnobs(world)), headers },
      ];
    }),
  );
  const show = ({ href }: URL, text = ''): void => world.mark('browser', PAGE_MARK, { address: href, text });

  async function load(url: URL, fields?: Record<string, string>): Promise<void> {
    const link = links.get(url.origin);
    if (!link) return show(url, 'This site can’t be reached.');
    show(url, fields ? 'Sending…' : url.search ? '' : 'Loading…');
    const response = await link.http(
      fields ? formRequest(url.pathname, fields, link.headers) : getRequest(url, link.headers),
    );
    const location = header(response.headers, 'Location');
    if (location) return load(new URL(location, url));
    const { title, text, form } = readPage(await textOf(response));
    if (!form) return show(url, `${title}. ${text}`);
    const { action, content } = await ask({
      title,
      text,
      buttons: form.buttons,
      ...(form.field && {
        schema: {
          properties: { value: { type: 'string', title: form.field, minLength: 12 } },
          required: ['value'],
        },
      }),
    });
    return load(new URL(form.action, url), {
      token: form.token,
      answer: action === 'accept' ? 'yes' : 'no',
      ...(typeof content?.value === 'string' && { value: content.value }),
    });
  }

  return { open: (url) => load(url), close: () => world.mark('browser', PAGE_MARK, { address: '' }) };
}
