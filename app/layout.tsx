import type { Metadata } from 'next';
import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { THEME_SCRIPT } from './_site/theme';
import './globals.css';

const serif = localFont({
  variable: '--source-serif',
  adjustFontFallback: 'Times New Roman',
  src: '../node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2',
  weight: '200 900',
});
const sans = localFont({
  variable: '--inter',
  src: '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
});
const mono = localFont({
  variable: '--jetbrains-mono',
  adjustFontFallback: false,
  src: '../node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2',
  weight: '100 800',
});

export const metadata: Metadata = {
  title: { default: 'Wirewalk: polling, SSE, JSON-RPC and MCP, by running them', template: '%s · Wirewalk' },
  description:
    'An interactive guide. Real clients talk to real servers in your browser, and you can pause, rewind and break them.',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html
      lang="en"
      suppressHydrationWarning
      className={`${serif.variable} ${sans.variable} ${mono.variable}`}
    >
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body className="flex min-h-dvh flex-col bg-paper font-sans text-ink antialiased">{children}</body>
    </html>
  );
}
