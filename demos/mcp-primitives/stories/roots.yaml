order: 7
title: Roots and logging
question: The host says which folder the server should work in. Does the server have to obey?
script:
  - { at: 0, action: todos }
  - { at: 600, action: outside }
controls: [logLevel]
more: [todos, outside]
views: [{ type: sequence, actors: [host, server] }, inspector, support]
still: kept-within
check:
  question: >-
    The host names the folder `src` as its only root. Then it calls `read_file` for `README.md`, which is
    outside that folder. What comes back?
  options:
    - A JSON-RPC error
    - A result with `isError`
    - The text of the file
  answer: replyOutsideRoot
steps:
  - id: asked
    find: { anyOf: [{ method: roots/list }, { outcome: input-required }] }
    field: method
    caption: >-
      {era, select,
      modern {The host calls `list_todos`. The tool replies by asking which folders to search.}
      other {The server keeps the call waiting, and sends a request of its own: `roots/list`.}}

  - use: answered
    caption: >-
      {era, select,
      modern {The host sends the same call again. This time it includes its list of roots, in `inputResponses`.}
      other {The host sends its list of roots as a response, and the waiting call carries on.}}
    field: roots

  - id: logged
    find: { method: notifications/message, inFlight: true }
    field: level
    caption: >-
      The host asked for logs at the level `{logLevel}`, {era, select, modern {in its call’s `_meta` field}
      other {with `logging/setLevel`}}. So the server sends only logs of that level or a more serious one.

  - id: kept-within
    find: { replyTo: { name: list_todos } }
    field: text
    caption: The host gave `src` as its only root, so `list_todos` searched only that folder.

  - id: outside
    find: { replyTo: { name: read_file } }
    field: text
    caption: >-
      `read_file` never asks for the roots. It reads a file outside them, and nothing stops it.
