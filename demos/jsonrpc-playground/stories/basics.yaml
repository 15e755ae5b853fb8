order: 1
title: Requests and notifications
question: Which of these three messages get a reply?
script:
  - { at: 0, action: send, example: Request }
  - { at: 300, action: send, example: Named params }
  - { at: 600, action: send, example: Notification }
controls: [send]
more: [clear]
still: found
steps:
  - id: request
    find: { method: subtract }
    field: method
    inspect: true
    caption: >-
      The client sends a request. `method` names the function, `params` holds its arguments, and `id`
      labels this call.

  - id: result
    find: { outcome: result }
    field: id
    inspect: true
    caption: >-
      The server replies with a `result`. The reply doesn’t name the method. It only repeats the `id`.

  - id: named
    find: { method: search_files }
    field: params
    inspect: true
    caption: >-
      Here’s a second request, which searches some files. This time, `params` is an object instead of an array, so
      each argument has a name.

  - id: found
    find: { outcome: result }
    field: result
    inspect: true
    caption: A `result` can be any JSON value. This one lists the lines that the search found.

  - id: notification
    find: { method: update }
    field: method
    inspect: true
    caption: This message has no `id`, which makes it a notification. The client doesn’t want an answer.

  - id: silence
    find: { status: 204 }
    inspect: true
    caption: >-
      The server sends no JSON-RPC reply. HTTP always needs a response, so the server sends an empty one, with the status `204`.
