title: Give each caller the right reply
summary: Write a JSON-RPC client that matches replies to calls by their ids.
lesson: json-rpc
track: json-rpc
place: 3
text: |
  Now you’re the client. Your app makes three calls at once over a WebSocket, and each one gets another call’s answer. Your code assumes that replies come back in order, but the server answers the quickest call first.

  > Match each reply to its call by `id`.

  Give each call its own `id`, and keep the waiting calls in a `Map`:

  ```
  waiting.set(id, { resolve, reject });
  ```

  When a reply arrives, look up its `id`, and resolve that call with the `result`. If the reply has an `error`, reject the call with an `Error` that has the error’s `message`.

  The server may also send a notification, or a reply that no call is waiting for. Ignore those.
hints:
  - Add `let nextId = 1` beside `waiting`. In `call`, take an id with `const id = nextId++`.
  - In `receive`, use `waiting.get(message.id)`, and return if it finds nothing. Otherwise, delete the entry, so that the map doesn’t grow for ever.
  - If `message.error` is there, call `caller.reject(new Error(message.error.message))`. Don’t test `result`, which can be `0` or `false`.
moral: The `id` is the only link between a call and its reply. Every JSON-RPC client has a table like yours, including the one in the MCP SDK.
completions:
  Map: A table of keys and values
  waiting.set: Stores a value under a key
  waiting.get: The value for a key, or undefined
  waiting.delete: Removes a key
