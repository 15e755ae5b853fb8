order: 3
title: The remote server
question: What changes when the same tools are served over HTTP?
script:
  - { at: 0, action: remote }
controls: []
more: [remote, revision]
# The SDK's refusals over HTTP have `"id": null`, which no revision's schema allows.
malformed: { json: { error: { code: -32000 } } }
still: converted
steps:
  - id: listening
    find: { stream: stderr, text: Listening }
    caption: The app doesn’t start this server. You start it yourself, or use a supervisor such as Docker, which runs servers for you.

  - use: discovered
  - use: initialized

  - id: no-stream
    find: { status: 405 }
    only: { era: legacy }
    caption: The app asks for a stream of notifications. This server keeps no sessions, so it says no with a 405.

  - id: called
    find: { method: tools/call }
    caption: The call is the same JSON as before. This time, it travels as the body of an HTTP POST.

  - use: converted
    caption: >-
      The same function runs, and gives the same answer: `{answer}`.
