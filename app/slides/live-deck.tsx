'use client';

import type { ReactNode } from 'react';
import { Slideshow, type SlideshowProps } from '@/components/slides/slideshow';
import { fetchDemo } from '@/demos/fetch-demo';

export function LiveDeck(props: Omit<SlideshowProps, 'load'>): ReactNode {
  return <Slideshow {...props} load={fetchDemo} />;
}
