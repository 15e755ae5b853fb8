import { adoptStyles } from '../adopt-styles';
import { reportSize } from './host';

export const [notice, still, live] = document.querySelectorAll<HTMLElement>('main > *') as unknown as [
  HTMLElement,
  HTMLElement,
  HTMLElement,
];

export function showStill(title: string, html: string, css: string): void {
  document.title = title;
  adoptStyles(css);
  still.innerHTML = html;
  // A strict policy forbids `style` attributes in markup, but allows them to be set.
  for (const element of still.querySelectorAll<HTMLElement>('[data-style]'))
    element.style.cssText = element.dataset.style ?? '';
  reportSize();
}
