import { revealField } from '@/components/views/inspector/reveal-field';
import { adoptStyles } from '../adopt-styles';
import { reportSize } from './host';

export const [notice, still, live] = document.querySelectorAll<HTMLElement>('main > *') as unknown as [
  HTMLElement,
  HTMLElement,
  HTMLElement,
];

/** Markup that is given as text must be from our own build. */
export function showStill(title: string, markup: string | Node, css: string): void {
  document.title = title;
  adoptStyles(css);
  still.className = '';
  if (typeof markup === 'string') still.innerHTML = markup;
  else still.replaceChildren(markup);
  // A strict policy forbids `style` attributes in markup, but allows them to be set.
  for (const element of still.querySelectorAll<HTMLElement>('[data-style]'))
    element.style.cssText = element.dataset.style ?? '';
  revealField(still);
  reportSize();
}
