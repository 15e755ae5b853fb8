// `send` delivers text to the server.
export function createClient(send) {
  const waiting = new Map();
  let nextId = 1;

  function call(method, params) {
    const id = nextId++;
    const request = { jsonrpc: '2.0', id, method, params };
    return new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      send(JSON.stringify(request));
    });
  }

  // This is called with each message from the server.
  function receive(text) {
    const message = JSON.parse(text);
    const caller = waiting.get(message.id);
    if (!caller) return;
    waiting.delete(message.id);
    if (message.error)
      caller.reject(new Error(message.error.message));
    else caller.resolve(message.result);
  }

  return { call, receive };
}
