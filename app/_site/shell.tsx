import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { ThemeButton } from './theme-button';

const SECTIONS = {
  Learn: '/learn/overview/',
  Demos: '/demos/',
  Slides: '/slides/',
  Traffic: '/traffic/',
  Console: '/console/',
};

interface ShellProps {
  section?: keyof typeof SECTIONS;
  sidebar?: ReactNode;
  children: ReactNode;
}

/** Links are plain anchors: pages are static, and a router would only add weight. */
export function Shell({ section, sidebar, children }: ShellProps): ReactNode {
  return (
    <>
      <header className="border-b">
        <a href="#main" className="btn absolute -top-12 left-2 focus:top-2">
          Skip to the content
        </a>
        <div className="mx-auto flex max-w-360 flex-wrap items-center gap-x-6 px-3 sm:px-7">
          <a
            href={href('/')}
            className="flex h-11 items-center gap-2 sm:h-13 text-[17px] font-bold tracking-tight"
          >
            <svg
              aria-hidden
              width="24"
              height="24"
              viewBox="0 0 28 28"
              strokeWidth="2"
              strokeLinejoin="round"
            >
              <path d="M2 7l16 2.4M18 6.6l7 3.8-7.8 1.8z" className="fill-client stroke-client" />
              <path d="M26 17l-16 2.4M10 16.6l-7 3.8 7.8 1.8z" className="fill-server stroke-server" />
            </svg>
            Wirewalk
          </a>
          {/* On a phone the links have a row to themselves, with room for more. */}
          <nav
            aria-label="Site"
            className="flex flex-wrap gap-x-4 text-sm max-sm:order-last max-sm:-mt-1.5 max-sm:w-full sm:gap-x-6"
          >
            {Object.entries(SECTIONS).map(([name, path]) => (
              <a
                key={name}
                href={href(path)}
                aria-current={name === section ? 'true' : undefined}
                className="py-2 text-quiet hover:text-ink aria-[current]:font-semibold aria-[current]:text-ink"
              >
                {name}
              </a>
            ))}
          </nav>
          <ThemeButton />
        </div>
      </header>
      <div
        className={`mx-auto w-full grow px-3 pb-20 sm:px-7 ${sidebar ? 'max-w-360 lg:grid lg:grid-cols-[12.5rem_minmax(0,1fr)] lg:gap-8' : 'max-w-302'}`}
      >
        {sidebar}
        <main id="main" className="min-w-0 pt-7 sm:pt-10">
          {children}
        </main>
      </div>
    </>
  );
}
