// A feed of build events. Each is { id, text }, and
// the ids count up from 1.
const events = [];
const listeners = new Set();

export const feed = {
  // Calls listener with each new event. Returns a
  // function that stops the calls.
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },

  // The events that came after this id, oldest first.
  since(id) {
    return events.filter((event) => event.id > Number(id));
  },

  // The build system calls this. You don't need to.
  publish(text) {
    const event = { id: events.length + 1, text };
    events.push(event);
    for (const listener of [...listeners]) listener(event);
    return event;
  },
};
