order: 9
title: A session expires
question: The client goes quiet, and the server forgets it. What happens to the next request?
knobs: { transport: http }
revisions: [2025-03-26, 2025-06-18, 2025-11-25]
script:
  - { at: 0, action: connect }
  - { at: 400, action: late }
controls: []
more: [list, late]
views: [states, sequence, inspector]
still: stale
check:
  question: >-
    The client is quiet for so long that the server deletes its session.
    Then the client sends `tools/list` with the old session id. What happens?
  options:
    - The server brings the old session back
    - The request fails, and the client repeats the handshake
    - The server starts a new session and answers
  answer: expiryAnswer
steps:
  - id: session
    find: { replyTo: initialize, outcome: result }
    field: Mcp-Session-Id
    caption: >-
      During the handshake, the server gives the session an id. The client sends that id with every later
      request.

  - id: stale
    find: { method: tools/list, inFlight: true }
    field: Mcp-Session-Id
    caption: After a long silence, the server deletes the session. The client doesn’t know, so it sends the old id with its next request.

  - id: gone
    find: { status: 404 }
    caption: The server has forgotten that session, so it replies with `404`. It hasn’t run the request.

  - id: anew
    find: { replyTo: initialize, outcome: result }
    field: Mcp-Session-Id
    caption: The client starts the handshake again, and gets a new session id.

  - use: listed
    caption: >-
      The client sends its request again, and this time it gets its {tools, plural, one {# tool} other {#
      tools}}.
