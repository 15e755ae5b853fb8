import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';

/** An embed has no rules for the classes that style a slide. */
const FOR_SLIDES = /(?<=[ "])slide(-\w+)?:\S+ ?/g;

/** A strict policy forbids `style` attributes in markup, so `frame/still.ts` sets them. React escapes every other quote. */
export async function toStillHtml(node: ReactNode): Promise<string> {
  const html = await new Response((await prerender(node)).prelude).text();
  return html
    .replaceAll(' style="', ' data-style="')
    .replace(/ class="[^"]*/g, (classes) => classes.replace(FOR_SLIDES, ''));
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
