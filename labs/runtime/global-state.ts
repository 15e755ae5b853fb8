function ownValues(target: object): unknown[] {
  return Reflect.ownKeys(target).flatMap((key) => {
    const { value, get } = Object.getOwnPropertyDescriptor(target, key) as PropertyDescriptor;
    return get ?? [value];
  });
}

/** The globals, their properties and those of their prototypes, as one list. */
function listGlobals(): unknown[] {
  const globals = ownValues(globalThis).filter((value) => Object(value) === value) as {
    prototype?: object;
  }[];
  return [globalThis, ...globals].flatMap((each) => [
    Object.isExtensible(each),
    ...ownValues(each),
    ...('prototype' in each && each.prototype ? ownValues(each.prototype) : []),
  ]);
}

/** Returns a function that says whether code has changed a global since now. One run must not affect the next. */
export function watchGlobals(): () => boolean {
  const before = listGlobals();
  return () => {
    try {
      const now = listGlobals();
      return now.length !== before.length || now.some((value, index) => !Object.is(value, before[index]));
    } catch {
      // The code has broken something that the check itself uses.
      return true;
    }
  };
}
