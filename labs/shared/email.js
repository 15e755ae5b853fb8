// A pretend mail service. Each email takes two
// seconds, and goes no further than this list.
export const outbox = [];

export async function sendReminder({ id, title }) {
  await new Promise((resolve) => setTimeout(resolve, 2000));
  outbox.push({ id, subject: `Still open: ${title}` });
}
