title: Say what went wrong
summary: Return the five standard JSON-RPC errors, so that a client knows what to fix.
lesson: json-rpc
track: json-rpc
place: 2
text: |
  Whatever goes wrong, your server says “Internal error”. The client can’t tell its own typo from a bug in your code.

  > Use `failure(code, message)` to return the standard code for each problem.

  ```
  -32700  The body isn't JSON
  -32600  method isn't a string
  -32601  There's no such method
  -32602  A method threw InvalidParams
  -32603  A method crashed
  ```

  If the body isn’t JSON, you can’t know its `id`, so reply with `null` as the id. Every other error has its request’s `id`. A notification gets no reply, even when it fails.

  A crash’s own message can hold secrets, so don’t send it to the client.
hints:
  - Start in `fetch`. Its `catch` runs only when the body isn’t JSON, so it just needs the right code.
  - In `run`, check `typeof message.method` before you look the method up. Then check that `methods.get` found something.
  - In the `catch` in `run`, `error instanceof InvalidParams` tells you that the mistake was the client’s.
moral: The first four codes tell the client to fix its message. Only `-32603` says that the bug is yours.
completions:
  failure: Takes a code and a message
  InvalidParams: What a method throws when its params are wrong
