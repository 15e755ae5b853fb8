import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { SearchButton } from './search-button';
import { ThemeButton } from '@/components/ui/theme-button';

const SECTIONS = {
  Learn: '/learn/overview/',
  Labs: '/lab/',
  Demos: '/demos/',
  Slides: '/slides/',
  Traffic: '/traffic/',
  Reference: '/reference/',
  Console: '/console/',
};

interface ShellProps {
  section?: keyof typeof SECTIONS;
  sidebar?: ReactNode;
  /** The page reaches the edges of the window, with no margins. */
  fullWidth?: boolean;
  children: ReactNode;
}

function Search(): ReactNode {
  return (
    <SearchButton
      type="button"
      aria-haspopup="dialog"
      aria-keyshortcuts="/ Control+K Meta+K"
      className="btn font-normal text-quiet hover:text-ink"
      failure={
        <p
          role="alert"
          className="absolute top-full right-0 z-20 mt-1 w-64 rounded-md border bg-panel p-3 text-ui text-fault"
        >
          Search could not be fetched. Check your connection and reload the page.
        </p>
      }
    >
      <svg aria-hidden viewBox="0 0 14 14" className="size-3.5 fill-none stroke-current stroke-[1.5]">
        <circle cx="6" cy="6" r="4.5" />
        <path d="M9.3 9.3L13 13" />
      </svg>
      Search
      <kbd aria-hidden className="ml-4 rounded-sm border px-1.5 font-mono text-tiny/4 max-lg:hidden">
        /
      </kbd>
    </SearchButton>
  );
}

/** Links are plain anchors: pages are static, and a router would only add weight. */
export function Shell({ section, sidebar, fullWidth, children }: ShellProps): ReactNode {
  const width = sidebar ? 'max-w-360 lg:grid lg:grid-cols-[12.5rem_minmax(0,1fr)] lg:gap-8' : 'max-w-302';
  return (
    <>
      <header data-shell className="border-b">
        <a href="#main" className="btn absolute -top-12 left-2 focus:top-2">
          Skip to the content
        </a>
        <div className="mx-auto flex max-w-360 flex-wrap items-center gap-x-6 px-3 sm:px-7">
          <a
            href={href('/')}
            className="flex h-11 items-center gap-2 sm:h-13 text-prose font-bold tracking-tight"
          >
            <svg aria-hidden className="size-6" viewBox="0 0 28 28" strokeWidth="2" strokeLinejoin="round">
              <path d="M2 7l16 2.4M18 6.6l7 3.8-7.8 1.8z" className="fill-client stroke-client" />
              <path d="M26 17l-16 2.4M10 16.6l-7 3.8 7.8 1.8z" className="fill-server stroke-server" />
            </svg>
            Wirewalk
          </a>
          {/* On a narrow screen the links have a row to themselves. */}
          <nav
            aria-label="Site"
            className="flex flex-wrap print:hidden gap-x-1 text-ui max-md:order-last max-md:-mt-1.5 max-md:w-full max-sm:justify-between sm:gap-x-4 sm:text-sm lg:gap-x-6"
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
          <div className="relative ml-auto flex items-center gap-2 print:hidden">
            <Search />
            <ThemeButton />
          </div>
        </div>
      </header>
      <div
        data-shell
        className={
          fullWidth ? 'grow' : `mx-auto w-full grow px-3 pb-20 print:block print:pb-0 sm:px-7 ${width}`
        }
      >
        {sidebar}
        <main id="main" className={fullWidth ? undefined : 'min-w-0 pt-7 sm:pt-10'}>
          {children}
        </main>
      </div>
    </>
  );
}
