order: 3
title: By JSON-RPC
question: How does the client know what a message is for?
knobs: { way: rpc }
script:
  - { at: 0, action: watch, value: on }
  - { at: 3100, action: change }
untilMs: 5400
controls: [change, other]
still: reads
steps:
  - use: asks
  - use: ready
  - use: changes
  - { use: heard, field: method, inspect: true }

  - id: reads
    find: { replyTo: read_file }
    field: id
    inspect: true
    caption: >-
      The client then calls the server’s `read_file`. The reply repeats the `id` of that call, which links the two.
