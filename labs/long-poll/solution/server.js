import { feed } from './feed.js';

export default {
  async fetch(request) {
    const { searchParams } = new URL(request.url);
    const after = Number(searchParams.get('after'));

    // If there's nothing new, wait here.
    if (feed.since(after).length === 0) {
      await new Promise((resolve) => {
        const stop = feed.subscribe(done);
        const timer = setTimeout(done, 8000);
        function done() {
          stop();
          clearTimeout(timer);
          resolve();
        }
      });
    }

    const events = feed.since(after);
    const cursor = events.at(-1)?.id ?? after;
    return Response.json({ events, cursor });
  },
};
