import type { Metadata } from 'next';
import { siteUrl } from './site-url';

/** What a page is called in tabs, search engines and social cards. */
export interface PageInfo {
  path: string;
  /** Tells a lesson from a demo or lab of the same name. */
  kind?: 'Lesson' | 'Demo' | 'Lab';
  title: string;
  description: string;
}

export const SITE_NAME = 'Wirewalk';
export const CARD_SIZE = { width: 1200, height: 630 };

export const PAGES = {
  home: {
    path: '/',
    title: 'Learn MCP, SSE and JSON-RPC by watching them run',
    description:
      'An interactive course. Follow real messages between a client and a server, one step at a time, in your browser.',
  },
  labs: {
    path: '/lab/',
    title: 'Labs',
    description:
      'Write your own poller, event stream and MCP server in the browser, and watch the messages that your code sends.',
  },
  demos: {
    path: '/demos/',
    title: 'Demos',
    description:
      'Try polling, SSE, JSON-RPC and MCP for yourself. Change the settings, send messages and break things.',
  },
  traffic: {
    path: '/traffic/',
    title: 'Your traffic',
    description:
      'Paste an MCP log to see what went wrong and how to fix it. The log never leaves your browser.',
  },
  reference: {
    path: '/reference/',
    title: 'Reference',
    description:
      'Look up the methods, headers and error codes in each version of MCP, along with its rules, common misconceptions and a glossary.',
  },
  console: {
    path: '/console/',
    title: 'Console',
    description: 'Call the servers from the lessons with your browser’s own fetch and EventSource.',
  },
} satisfies Record<string, PageInfo>;

export function lessonPage({ slug, name, summary }: Record<'slug' | 'name' | 'summary', string>): PageInfo {
  return { path: `/learn/${slug}/`, kind: 'Lesson', title: name, description: summary };
}

export function demoPage({ id, title, summary }: Record<'id' | 'title' | 'summary', string>): PageInfo {
  return { path: `/demos/${id}/`, kind: 'Demo', title, description: summary };
}

export function labPage({ id, title, summary }: Record<'id' | 'title' | 'summary', string>): PageInfo {
  return { path: `/lab/${id}/`, kind: 'Lab', title, description: summary.replaceAll('`', '') };
}

/** It ends in `.png`, since a static host takes a file's type from its name. */
export function cardFile({ path }: PageInfo): string {
  return `${path.split('/').filter(Boolean).join('-') || 'home'}.png`;
}

/** Next fills in the title, the description and the Twitter tags. A picture must have an absolute address. */
export function openGraphOf(page: PageInfo): Metadata['openGraph'] {
  const url = siteUrl(`/cards/${cardFile(page)}`);
  return {
    type: 'website',
    siteName: SITE_NAME,
    locale: 'en_GB',
    ...(url && {
      url: './',
      images: { url, type: 'image/png', alt: `${page.title}. ${page.description}`, ...CARD_SIZE },
    }),
  };
}

export function metadataOf(page: PageInfo): Metadata {
  const { kind, title, description } = page;
  return {
    title: kind && kind !== 'Lesson' ? `${kind}: ${title}` : title,
    description,
    openGraph: openGraphOf(page),
  };
}
