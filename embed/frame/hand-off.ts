// The still has the player's own controls, with no script behind them. What the reader does to one is passed on
// to its twin once the player has started.

const CONTROL = 'a, button, input, select, textarea, summary, [role=button]';

function nameOf(control: Element): string {
  return `${control.tagName} ${control.ariaLabel ?? control.getAttribute('value') ?? control.textContent}`;
}

/** Whether a control is worked by typing, dragging or a menu, which cannot be done again for the reader. */
export function takesInput(target: EventTarget | null): boolean {
  return (target as Element).matches('select, textarea, input:not([type=radio], [type=checkbox])');
}

/** The inspector's fields answer the pointer and the focus, so the player has to be there before any press. */
export function isInMessage(target: EventTarget | null): boolean {
  return Boolean((target as Element).closest('[aria-label="Wire inspector"] :is(.wire, a)'));
}

export function controlAt(target: EventTarget | null): HTMLElement | null {
  return (target as Element).closest(CONTROL);
}

/** Controls can share a name, as the rows of a poll do. They are then paired in order. */
export function twinOf(control: Element, still: HTMLElement, live: HTMLElement): HTMLElement | undefined {
  const [drawn = [], twins = []] = [still, live].map((root) =>
    [...root.querySelectorAll<HTMLElement>(CONTROL)].filter((other) => nameOf(other) === nameOf(control)),
  );
  return twins[drawn.indexOf(control as HTMLElement)] ?? twins[0];
}
