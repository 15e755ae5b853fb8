order: 6
title: Unusual ids
question: The ids are `0`, `""` and `null`, and the last message has none.
script:
  - { at: 0, action: send, example: id 0 }
  - { at: 200, action: send, example: 'id ""' }
  - { at: 400, action: send, example: id null }
  - { at: 600, action: send, example: No id }
controls: []
more: [send]
views: [calls, sequence, inspector]
still: sent
steps:
  - id: sent
    find: { method: sum, json: { id: 0 }, inFlight: true }
    field: method
    caption: The first of the four messages is on its way. Its id is `0`.

  - id: zero
    find: { outcome: result, json: { id: 0 } }
    field: id
    caption: The server replies. `0` is an id like any other.

  - id: empty
    find: { outcome: result, json: { id: '' } }
    field: id
    caption: The empty string is an id too, so it gets a reply.

  - id: 'null'
    find: { outcome: result, json: { id: null } }
    field: id
    caption: >-
      Even `null` gets a reply. But don’t use it as an id, because a server uses the id `null` to reply to a request that it can’t read.

  - id: absent
    find: { status: 204 }
    caption: The last message has no `id` key at all. It’s the only one that gets no reply.
check:
  question: >-
    A client sends `sum` four times: with the ids `0`, `""` and `null`, and once with no id.
    How many JSON-RPC replies come back?
  options: [None, One, Two, Three, Four]
  answer: results
