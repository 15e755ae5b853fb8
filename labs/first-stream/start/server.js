import { feed } from './feed.js';

export default {
  fetch() {
    let stop;
    const body = new ReadableStream({
      start(out) {
        const send = ({ text }) => out.enqueue(text);

        stop = feed.subscribe(send);
      },
      cancel() {
        // The browser has gone.
      },
    }).pipeThrough(new TextEncoderStream());

    return new Response(body, {
      headers: { 'Content-Type': 'text/plain' },
    });
  },
};
