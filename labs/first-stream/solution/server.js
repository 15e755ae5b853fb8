import { feed } from './feed.js';

export default {
  fetch() {
    let stop;
    const body = new ReadableStream({
      start(out) {
        const send = ({ text }) =>
          out.enqueue(`data: ${text}\n\n`);

        stop = feed.subscribe(send);
      },
      cancel() {
        // The browser has gone.
        stop();
      },
    }).pipeThrough(new TextEncoderStream());

    return new Response(body, {
      headers: { 'Content-Type': 'text/event-stream' },
    });
  },
};
