// A pretend report, which takes three seconds
// for each ticket.
export async function buildReport(tickets) {
  const ms = 3000 * tickets.length;
  await new Promise((resolve) => setTimeout(resolve, ms));
  if (tickets.length === 0) {
    throw new Error('There are no tickets to report on.');
  }
  const ids = tickets.map((ticket) => `#${ticket.id}`);
  return `The report covers ${ids.join(', ')}.`;
}
