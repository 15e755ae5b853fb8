const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const PAGE_KEYS = ['PageUp', 'PageDown'];

/** Whether the focus is where keys make text. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Element).matches(
    'textarea, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])',
  );
}

/** A clicker sends these, so no control of a demo keeps them from the deck around it. */
export function isPageKey({ key }: KeyboardEvent): boolean {
  return PAGE_KEYS.includes(key);
}

/** Whether the control that has the focus does something of its own with this key. */
export function isUsedByControl(event: KeyboardEvent): boolean {
  const { key } = event;
  const target = event.target as Element;
  if (isPageKey(event)) return false;
  if (key === 'Tab' || isTyping(event) || target.matches('select')) return true;
  if (target.matches('[type=range]')) return [...ARROWS, 'Home', 'End'].includes(key);
  if (target.matches('[type=radio]')) return [...ARROWS, ' '].includes(key);
  if (target.matches('button, a, [type=checkbox]')) return key === ' ' || key === 'Enter';
  // What is left with a place in the tab order is a pane that scrolls.
  return target.matches('[tabindex]') && ['ArrowUp', 'ArrowDown', 'Home', 'End'].includes(key);
}
