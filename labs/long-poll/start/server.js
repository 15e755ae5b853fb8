import { feed } from './feed.js';

export default {
  async fetch(request) {
    const { searchParams } = new URL(request.url);
    const after = Number(searchParams.get('after'));

    // If there's nothing new, wait here.

    const events = feed.since(after);
    const cursor = events.at(-1)?.id ?? after;
    return Response.json({ events, cursor });
  },
};
