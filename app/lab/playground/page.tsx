import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { labPage, metadataOf } from '../../_site/page-info';
import { Shell } from '../../_site/shell';
import { readPlayground } from '../labs';
import { LivePlayground } from './live-playground';

export function generateMetadata(): Metadata {
  return metadataOf(labPage(readPlayground()));
}

export default function PlaygroundPage(): ReactNode {
  const lab = readPlayground();
  return (
    <Shell section="Labs" fullWidth>
      {/* The site's header is 53 px tall. */}
      <div className="[--lab-height:max(32rem,100dvh-3.25rem-1px)]">
        <LivePlayground
          lab={lab}
          heading={
            <h1 className="mb-1 font-serif text-[1.75rem]/8.5 font-semibold tracking-tight">{lab.title}</h1>
          }
        />
      </div>
    </Shell>
  );
}
