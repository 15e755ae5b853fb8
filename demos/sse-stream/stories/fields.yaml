order: 1
title: Text becomes events
question: The browser makes one request, and the response doesn’t end. What is in it?
script:
  - { at: 0, action: connect }
  - { at: [600, 1200], action: publish }
  - { at: 7400, action: disconnect }
controls: [publish]
more: [connect, disconnect]
views: [stream]
still: another
steps:
  - id: open
    find: { to: client, status: 200 }
    field: Content-Type
    caption: >-
      The browser sends an ordinary GET. The server starts a response of type `text/event-stream`, and
      leaves it open.

  - id: event
    find: { moment: dispatches }
    caption: >-
      A file changes, so the server writes two lines and then a blank line. The blank line tells the
      browser to give your code an event.

  - id: another
    find: { moment: dispatches }
    read: { events: measure.client.events, requests: measure.client.requests }
    caption: >-
      The server writes more text to the same response. That’s {events, plural, one {# event} other {#
      events}} from {requests, plural, one {# request} other {# requests}}.

  - id: comment
    find: { moment: readsKeepAlive }
    caption: >-
      A line that starts with a colon is a comment. The server sends one regularly, because a silent connection may get closed.

  - id: close
    find: { part: close }
    caption: Your code stops listening, so the browser closes the connection. SSE has no special message for that.
