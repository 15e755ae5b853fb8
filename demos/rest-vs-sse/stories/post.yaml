order: 6
title: A POST beside a stream
question: A stream only goes from server to client. How does your page send anything?
script:
  - { at: 0, action: stream, value: on }
  - { at: 1200, action: act }
controls: [act]
views: [{ type: sequence, actors: [once, server, stream] }]
untilMs: 2400
still: pushed
steps:
  - id: open
    find: { to: stream, status: 200 }
    caption: Your page talks to the server in two ways. On the right, it opens a stream to listen for new comments.

  - id: post
    find: { http: POST, inFlight: true }
    caption: On the left, the same page posts comment number 1 with an ordinary REST call.

  - id: pushed
    find: { moment: eventsReach, with: stream }
    caption: >-
      The reply to the `POST` only confirms that it worked. The comment itself arrives on the stream, as it
      does for everyone.
