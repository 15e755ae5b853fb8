import { feed } from './feed.js';

export default {
  fetch(request) {
    let stop;
    let timer;
    const body = new ReadableStream({
      start(out) {
        const send = ({ id, text }) =>
          out.enqueue(`id: ${id}\ndata: ${text}\n\n`);

        // Send what this browser missed.
        const last = request.headers.get('Last-Event-ID');
        if (last) feed.since(last).forEach(send);

        stop = feed.subscribe(send);

        const ping = () => out.enqueue(': ping\n\n');
        timer = setInterval(ping, 15000);
      },
      cancel() {
        stop();
        clearInterval(timer);
      },
    }).pipeThrough(new TextEncoderStream());

    return new Response(body, {
      headers: { 'Content-Type': 'text/event-stream' },
    });
  },
};
