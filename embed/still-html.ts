import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';

/** A strict policy forbids `style` attributes in markup, so `frame/still.ts` sets them. React escapes every other quote. */
export async function toStillHtml(node: ReactNode): Promise<string> {
  const html = await new Response((await prerender(node)).prelude).text();
  return html.replaceAll(' style="', ' data-style="');
}

/** Gives a function that finds which of `classes` some markup uses. */
export async function classesIn(classes: string[]): Promise<(html: string) => string[]> {
  // Markup spells some class names with entities, such as `&amp;`.
  const spellings = await Promise.all(classes.map(toStillHtml));
  return (html) => {
    const words = new Set(html.split(/[ "]/));
    return classes.filter((_, index) => words.has(spellings[index] ?? ''));
  };
}
