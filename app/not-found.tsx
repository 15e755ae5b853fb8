import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '@/components/lesson/prose';
import { Shell } from './_site/shell';

export const metadata: Metadata = { title: 'Page not found' };

/** Next puts what this page imports into every page, so it lists no lessons: they would bring the player along. */
export default function NotFound(): ReactNode {
  return (
    <Shell>
      <div className="prose">
        <h1>404: there is no such page</h1>
        <p>
          The request arrived, and nothing lives at its address. Try the <Link href="/">list of lessons</Link>
          , the <Link href="/demos/">demos</Link> or the <Link href="/reference/">reference</Link>, or search
          from the top of this page.
        </p>
      </div>
    </Shell>
  );
}
