title: Answer a JSON-RPC call
summary: Write a server that runs the method which a message names, and replies only to requests.
lesson: json-rpc
track: json-rpc
place: 1
text: |
  A client wants to call the functions in `methods.js`, but your server only ever says “OK”.

  > Run the method that each message names, and reply with its result.

  Find the function with `methods.get(message.method)`, and call it with the message’s `params`. Some methods are async. Then reply with the result and the same `id`:

  ```
  return Response.json({
    jsonrpc: '2.0',
    id: message.id,
    result,
  });
  ```

  A message with no `id` is a notification. Run its method, but don’t reply. HTTP still needs a response, so send an empty one: `new Response(null, { status: 204 })`.

  Be careful how you test for an id. The client can choose any number or string, including `0`.
hints:
  - Get the function with `const method = methods.get(message.method)`.
  - Call it with `const result = await method(message.params)`. Do that for requests and notifications alike.
  - >-
    JavaScript treats `0` as false, so `if (!message.id)` is a bug. Test for a notification with `if (!('id' in message))`.
moral: That’s the core of every JSON-RPC server, including an MCP server. It looks up a name, calls a function, and copies the `id` into the reply.
completions:
  methods.get: The function with this name, or undefined
  message.method: The name of the method to run
  message.params: What to pass to the method
  message.id: The id to reply with, if there is one
