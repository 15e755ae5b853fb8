import { feed } from './feed.js';

export default {
  fetch(request) {
    let stop;
    const body = new ReadableStream({
      start(out) {
        const send = ({ id, text }) =>
          out.enqueue(`data: ${text}\n\n`);

        // Send what this browser missed.

        stop = feed.subscribe(send);
      },
      cancel: () => stop(),
    }).pipeThrough(new TextEncoderStream());

    return new Response(body, {
      headers: { 'Content-Type': 'text/event-stream' },
    });
  },
};
