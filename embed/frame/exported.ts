/** `wirewalk export --demos` lists here the demos and labs that it wrote. A whole site has no lists. */
export const exported = document.body.dataset;

export function checkExported(kind: 'demo' | 'lab', id: string): void {
  if (exported[`${kind}s`]?.split(',').includes(id) === false)
    throw new Error(
      `The ${kind} "${id}" was left out of this export. Add it to --${kind}s, and run wirewalk export again.`,
    );
}
