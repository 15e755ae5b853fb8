import { createContext, useContext, useState } from 'react';

/** Which tab or drawer is open, and what is typed in a field, by the name of the choice. */
export type Choices = Partial<
  Record<'side' | 'inspector' | 'inspect' | 'more' | 'drawer' | `field:${string}`, string>
>;

/** Provided by whoever must keep a demo's choices elsewhere, as a deck does for its second window. */
export const KeptChoices = createContext<[Choices, (change: Choices) => void] | undefined>(undefined);

export function useChoice(name: keyof Choices, initial: string): [string, (value: string) => void] {
  const [own, setOwn] = useState<string>();
  const kept = useContext(KeptChoices);
  return kept ? [kept[0][name] ?? initial, (value) => kept[1]({ [name]: value })] : [own ?? initial, setOwn];
}
