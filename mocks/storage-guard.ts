// MSW reads `localStorage` as it loads, for its cookie jar. Where storage is denied, as in many
// frames, merely looking throws. It accepts an object without `getItem` as an empty store.
if ('document' in globalThis) {
  try {
    localStorage.getItem('');
  } catch {
    Object.defineProperty(globalThis, 'localStorage', { value: {}, configurable: true });
  }
}

export {};
