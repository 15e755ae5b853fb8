order: 10
title: Ending, on each transport
question: MCP has no goodbye message. How does the server know that the client has finished?
knobs: { transport: http }
revision: 2025-11-25
script:
  - { at: 0, action: listen }
  - { at: 700, action: end }
controls: [transport, revision]
still: over
steps:
  - id: open
    # This is just before the script ends the connection.
    find: { moment: pauseAt, with: 699 }
    caption: The client is keeping a connection open, so that the server can send it notifications. Now the user quits the app.

  - id: over
    find: { end: { from: client } }
    caption: >-
      {wire, select,
      stdio {The client closes the server’s stdin and waits. The server finishes anything that’s still open, and exits.}
      websocket {The client closes the socket. MCP doesn’t define WebSockets, so that rule is our own.}
      sse {The client closes its event stream. In this version, closing the stream also ends the session.}
      sessions {The client closes that connection. The server would still remember the session, so the client also sends an HTTP DELETE.}
      other {The client closes that connection, and that’s all. There’s no session to delete.}}
