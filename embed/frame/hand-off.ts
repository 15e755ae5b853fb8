// The still has the player's own controls, with no script behind them. What the reader does to one is passed on
// to its twin once the player has started.

const CONTROL = 'a, button, input, select, textarea, summary';

function nameOf(control: Element): string {
  return `${control.tagName} ${control.ariaLabel ?? control.getAttribute('value') ?? control.textContent}`;
}

/** Whether a control is worked by typing, dragging or a menu, which cannot be done again for the reader. */
export function takesInput(target: EventTarget | null): boolean {
  return (target as Element).matches('select, textarea, input:not([type=radio], [type=checkbox])');
}

export function controlAt(target: EventTarget | null): HTMLElement | null {
  return (target as Element).closest(CONTROL);
}

export function twinIn(live: HTMLElement, control: Element): HTMLElement | undefined {
  return [...live.querySelectorAll<HTMLElement>(CONTROL)].find((other) => nameOf(other) === nameOf(control));
}
