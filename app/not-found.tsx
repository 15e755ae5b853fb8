import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '@/components/lesson/prose';
import { loadLessons } from './_site/lessons';
import { Shell } from './_site/shell';

export const metadata: Metadata = { title: 'Page not found' };

export default async function NotFound(): Promise<ReactNode> {
  return (
    <Shell>
      <div className="prose">
        <h1>404: there is no such page</h1>
        <p>
          The request arrived, and nothing lives at its address. Try the <Link href="/demos/">demos</Link>, or
          a lesson:
        </p>
        <ul>
          {(await loadLessons()).map(({ slug, name }) => (
            <li key={slug}>
              <Link href={`/learn/${slug}/`}>{name}</Link>
            </li>
          ))}
        </ul>
      </div>
    </Shell>
  );
}
