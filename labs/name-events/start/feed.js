// A project's activity. Each event is { id, type, text }.
// The type is a word such as 'build' or 'comment'.
const listeners = new Set();
let lastId = 0;

export const feed = {
  // Calls listener with each new event. Returns a
  // function that stops the calls.
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },

  // The rest of the app calls this. You don't need to.
  publish(text, type = 'build') {
    const event = { id: ++lastId, type, text };
    listeners.forEach((listener) => listener(event));
    return event;
  },
};
