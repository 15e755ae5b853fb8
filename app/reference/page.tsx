import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '@/components/lesson/prose';
import { ReferenceSection } from '@/components/reference/reference-section';
import { REFERENCE } from '@/components/reference/sections';
import { Shell } from '../_site/shell';

export const metadata: Metadata = {
  title: 'Reference',
  description:
    'MCP’s methods, headers and error codes in every revision, the rules that a log is checked against, misconceptions and a glossary.',
};

function Contents(): ReactNode {
  return (
    <nav aria-label="Contents" className="text-sm max-lg:border-b max-lg:py-2">
      <div className="lg:sticky lg:top-0 lg:pt-11">
        <p className="py-1.5 text-xs font-semibold">On this page</p>
        <ul className="max-lg:flex max-lg:flex-wrap max-lg:gap-x-4">
          {REFERENCE.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`} className="block py-1 text-quiet hover:text-ink">
                {title}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}

export default function ReferencePage(): ReactNode {
  return (
    <Shell section="Reference" sidebar={<Contents />}>
      <div className="prose">
        <h1>What does each revision have?</h1>
        <p>
          MCP’s methods, headers and error codes, revision by revision, and the rules that{' '}
          <Link href="/traffic/">your own traffic</Link> is checked against. The tables are drawn from those
          that the demos and the checker run on.
        </p>
      </div>
      {REFERENCE.map((section) => (
        <ReferenceSection key={section.id} section={section} />
      ))}
    </Shell>
  );
}
