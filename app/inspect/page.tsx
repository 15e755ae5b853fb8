import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell } from '../_site/shell';
import { LiveInspect } from './live-inspect';

/** It works only with its command, so it is not in `PAGES`, the sitemap or search engines. Its URL holds a token. */
export const metadata: Metadata = {
  title: 'Inspect your server',
  description: 'Call your own MCP server’s tools, and watch its traffic live.',
  robots: { index: false },
  referrer: 'no-referrer',
};

export default function InspectPage(): ReactNode {
  return (
    <Shell fullWidth>
      <LiveInspect />
    </Shell>
  );
}
