import { methods, InvalidParams } from './methods.js';

function failure(code, message) {
  return { error: { code, message } };
}

// Returns { result } or { error }.
async function run(message) {
  if (typeof message?.method !== 'string')
    return failure(-32600, 'Invalid Request');
  const method = methods.get(message.method);
  if (!method) return failure(-32601, 'Method not found');
  try {
    return { result: await method(message.params) };
  } catch (error) {
    if (error instanceof InvalidParams)
      return failure(-32602, error.message);
    return failure(-32603, 'Internal error');
  }
}

function isNotification(message) {
  const hasMethod = typeof message?.method === 'string';
  return hasMethod && !('id' in message);
}

function reply(id, outcome) {
  return Response.json({ jsonrpc: '2.0', id, ...outcome });
}

export default {
  async fetch(request) {
    let message;
    try {
      message = await request.json();
    } catch {
      return reply(null, failure(-32700, 'Parse error'));
    }
    const outcome = await run(message);
    if (isNotification(message))
      return new Response(null, { status: 204 });
    return reply(message?.id ?? null, outcome);
  },
};
