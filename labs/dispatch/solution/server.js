import { methods } from './methods.js';

export default {
  async fetch(request) {
    const message = await request.json();

    const method = methods.get(message.method);
    const result = await method(message.params);

    if (!('id' in message))
      return new Response(null, { status: 204 });
    const { id } = message;
    return Response.json({ jsonrpc: '2.0', id, result });
  },
};
