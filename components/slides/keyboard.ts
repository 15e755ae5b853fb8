import { isPageKey, isTyping, isUsedByControl } from '../ui/keys';
import type { Command, Commands } from './commands';
import type { Talk } from './talk';

function commandFor(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  commands: Commands,
): Command | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === ' ' && shiftKey) return commands.previous;
  return Object.values(commands).find(({ keys }) =>
    keys.includes(key.length === 1 ? key.toUpperCase() : key),
  );
}

/** The inspector's fields are walked with the arrow keys. */
function walksFields({ key, target }: KeyboardEvent): boolean {
  return key.startsWith('Arrow') && (target as Element).matches('.wire [role=button]');
}

/**
 * Gives the keys to the deck. A control keeps its own only if the focus came to it by Tab:
 * after a click, the next press of the clicker is meant for the deck.
 */
export function listenToKeys(talk: Talk, commands: Commands, signal: AbortSignal): void {
  let tabbed = true;
  const options = { capture: true, signal };

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab') tabbed = true;
    const command = commandFor(event, commands);
    if (!command || !(event.target instanceof Element)) return;
    const { overlay, notice } = talk.getState();
    if (overlay) {
      // A dialog has the keys, but for the one that opened it.
      if (command !== commands[overlay]) return;
    } else if (isTyping(event) && !isPageKey(event)) {
      if (event.key === 'Escape') (event.target as HTMLElement).blur();
      return;
    } else if (tabbed && (isUsedByControl(event) || walksFields(event))) return;

    event.preventDefault();
    event.stopPropagation();
    // Some browsers press a focused button when space comes up, whatever became of it going down.
    if (!tabbed && !overlay) (event.target as HTMLElement).blur();
    if (event.key === 'Escape' && notice && !overlay) talk.set({ notice: undefined });
    else command.run();
  }

  addEventListener('pointerdown', () => (tabbed = false), options);
  addEventListener('keydown', onKey, options);
}
