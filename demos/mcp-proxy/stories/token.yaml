order: 5
title: Who sees the client’s token?
question: The client sends its token to the proxy. Who else sees it?
script:
  - { at: 0, action: issues }
  - { at: 1200, action: wrongToken, value: 'on' }
  - { at: 1200, action: issues }
  - { at: 1201, action: wrongToken, value: 'off' }
controls: [chat]
more: [issues, wrongToken]
views: [map, sightings, inspector, log]
still: answered
steps:
  - id: shown
    find: { from: client, method: tools/call }
    field: Authorization
    caption: The client sends its token with every request. The proxy checks the token before it does anything else.

  - id: swapped
    find: { from: proxy, method: tools/call }
    field: Authorization
    caption: The search reaches the backend, but the client’s token doesn’t. The proxy sends its own token instead.

  - id: answered
    find: { to: client, replyTo: tools/call }
    field: content
    caption: The client gets its result. It never saw the proxy’s token, either.

  - id: refused
    find: { to: client, status: 401 }
    field: WWW-Authenticate
    caption: Now the client sends a wrong token. The proxy replies with status 401, and doesn’t call any backend.
