// `send` delivers text to the server.
export function createClient(send) {
  const waiting = [];

  function call(method, params) {
    const id = 1;
    const request = { jsonrpc: '2.0', id, method, params };
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      send(JSON.stringify(request));
    });
  }

  // This is called with each message from the server.
  function receive(text) {
    const message = JSON.parse(text);
    const caller = waiting.shift();
    caller?.resolve(message.result);
  }

  return { call, receive };
}
