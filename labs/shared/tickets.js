// The team's tickets. A real tracker would keep
// them in a database.
export const tickets = [
  { id: 7, title: 'Login page is slow', status: 'open' },
  { id: 8, title: 'Typo in the footer', status: 'closed' },
  { id: 9, title: 'Export loses dates', status: 'open' },
];

// An id for a new ticket. No id is used twice.
let lastId = 9;
export function nextId() {
  return ++lastId;
}
