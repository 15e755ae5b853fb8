import sans from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';
import serif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { THEME_SCRIPT } from '@/components/ui/theme';
import { EARLY_TAPS_SCRIPT } from './_site/early-taps';
import { openGraphOf, PAGES, SITE_NAME } from './_site/page-info';
import { siteUrl } from './_site/site-url';
import { StoreEdits } from './_site/store-edits';
import { OPEN_FOLDS_SCRIPT } from './_site/open-folds';
import './fonts.css';
import './globals.css';

const root = siteUrl('/');

export const metadata: Metadata = {
  title: { default: `${PAGES.home.title} · ${SITE_NAME}`, template: `%s · ${SITE_NAME}` },
  description: PAGES.home.description,
  openGraph: openGraphOf(PAGES.home),
  icons: { icon: { url: href('/icon.svg'), type: 'image/svg+xml' }, apple: href('/apple-touch-icon.png') },
  // Next resolves `./` to the address of each page.
  ...(root && { metadataBase: new URL(root), alternates: { canonical: './' } }),
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script
          dangerouslySetInnerHTML={{ __html: `${THEME_SCRIPT};${EARLY_TAPS_SCRIPT};${OPEN_FOLDS_SCRIPT}` }}
        />
        {/* An optional font is used only if it is preloaded, which `next/font` fails to do on the 404 page. */}
        {[serif, sans, mono].map((font) => (
          <link key={font} rel="preload" as="font" type="font/woff2" crossOrigin="" href={font} />
        ))}
        {/* A page that is painted half parsed shifts as the rest arrives. */}
        <link rel="expect" href="#page-end" blocking="render" />
      </head>
      <body className="flex min-h-dvh flex-col bg-paper font-sans text-ink antialiased">
        <StoreEdits>{children}</StoreEdits>
        <div id="page-end" />
      </body>
    </html>
  );
}
