import { methods } from './methods.js';

export default {
  async fetch(request) {
    const message = await request.json();

    // Run the method, and reply with its result.

    return new Response('OK');
  },
};
