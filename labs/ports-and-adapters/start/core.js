// The core holds the rules, and imports nothing. Its
// port is a store with put(name, text) and get(name).
export function createLibrary(store) {
  return {
    async save(name, text) {
      if (!/^[a-z-]+$/.test(name))
        throw new Error('Use only a-z and - in a name.');
      await store.put(name, text);
      return `Saved ${name}.`;
    },

    async read(name) {
      const text = await store.get(name);
      if (text === undefined) return 'No such prompt.';
      return text;
    },
  };
}
