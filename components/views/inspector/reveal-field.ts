/** Scrolls an explained message to its marked field. `scrollIntoView` would move the page as well. */
export function revealField(within: Element | null): void {
  const marked = within?.querySelector<HTMLElement>('.wire [aria-pressed=true]');
  const box = marked?.closest('.wire');
  if (marked && box) box.scrollTop = marked.offsetTop + marked.offsetHeight + 44 - box.clientHeight;
}
