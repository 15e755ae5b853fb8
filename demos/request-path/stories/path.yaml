order: 1
title: One call, hop by hop
question: What stands between a client and your code?
script:
  - { at: 0, action: call }
controls: []
more: [call, fresh, wrongToken]
views: [path, timings, inspector]
still: handler
steps:
  - id: found
    find: { moment: spanEnds, with: DNS }
    caption: >-
      The client knows only your server’s name. It looks up the address with DNS, and then starts to connect.

  - id: secured
    find: { moment: spanEnds, with: TCP }
    caption: >-
      The address belongs to the ingress, the program that lets traffic in. Opening an encrypted connection
      (TCP and TLS) took {connectMs, number, ms}.

  - id: met
    find: [{ moment: spanEnds, with: server/discover }, { moment: spanEnds, with: Handshake }]
    caption: >-
      {era, select, modern {The client first asks what the server supports, with `server/discover`.} other {The
      client and the server have finished their handshake.}}
      Now the client can call the tool.

  - id: ingress
    find: { method: tools/call, to: ingress }
    field: traceparent
    caption: >-
      The call reaches the ingress, the only public way in. The ingress decrypts the call and picks a copy of
      your server.

  - id: sidecar
    find: { method: tools/call, to: sidecar }
    field: Authorization
    caption: >-
      Next is the sidecar, a helper beside your server. It checks the access token and the rate limit, then
      passes the call on without the token.

  - id: handler
    find: { method: tools/call, to: server }
    caption: At last your own code, the handler, runs. It asks a backend for the data.

  - id: answered
    find: { moment: spanEnds, with: Call }
    caption: >-
      The answer travels back the same way. The client waited {callMs, number, ms}, but your handler took only
      {handlerMs, number, ms} of that.
