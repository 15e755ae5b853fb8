import { feed } from './feed.js';

export default {
  fetch() {
    let stop;
    const body = new ReadableStream({
      start(out) {
        const send = ({ type, text }) => {
          const data = text.replaceAll('\n', '\ndata: ');
          out.enqueue(`event: ${type}\ndata: ${data}\n\n`);
        };

        stop = feed.subscribe(send);
      },
      cancel: () => stop(),
    }).pipeThrough(new TextEncoderStream());

    return new Response(body, {
      headers: { 'Content-Type': 'text/event-stream' },
    });
  },
};
