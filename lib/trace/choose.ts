/** The choice of that name. For any other name it throws a message for people, which lists the choices. */
export function choose<T>(what: string, name: string, choices: Record<string, T>): T {
  if (Object.hasOwn(choices, name)) return choices[name] as T;
  const known = Object.keys(choices);
  throw new Error(
    `There is no ${what} ${JSON.stringify(name)}. ${known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'This demo has none.'}`,
  );
}

/** The same, among names that stand for themselves. */
export function chooseName<T extends string>(what: string, name: string, names: readonly T[]): T {
  return choose(what, name, Object.fromEntries(names.map((known) => [known, known])));
}
