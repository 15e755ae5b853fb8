/** The workshop is the deck that `/slides/` opens. */
export function pathOfDeck(name: string): string {
  return name === 'workshop' ? '/slides/' : `/slides/${name}/`;
}
