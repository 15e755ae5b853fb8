# In these captions `wire` is stdio, websocket, sse or sessions, and `other` is stateless HTTP.

handshake:
  find: { replyTo: initialize }
  only: { era: legacy }
  field: protocolVersion
  caption: This version of MCP starts with a handshake. Those messages travel in the same way as any other.

call:
  find: { method: tools/call, name: search_files }
  field: method
  caption: >-
    {wire, select,
    stdio {On stdio, the client writes the call to the server’s stdin. The only thing that it adds is a newline.}
    websocket {On a WebSocket, the call is one frame. A frame says how long it is, so it needs no newline.}
    sse {The client POSTs the call to the URL that the stream gave it. The result won’t be in this POST’s response.}
    sessions {The client POSTs the call. The `Mcp-Session-Id` header says which session it belongs to.}
    other {On HTTP, the call is the body of a POST. The headers repeat its version, its method and the tool’s name.}}

result:
  find: { replyTo: { name: search_files } }
  field: id
  caption: >-
    {wire, select,
    stdio {The server writes the result to its stdout, as one line. The `id` says which call it answers.}
    websocket {The result is a frame that goes the other way. The `id` says which call it answers.}
    sse {The result arrives as an event on the stream. The client uses the `id` to match it to the call.}
    sessions {The result comes back in the response to the same POST.}
    other {The result is the body of the response. Nothing stays open afterwards.}}

# HTTP+SSE.

get:
  find: { http: GET }
  only: { http: sse }
  field: Accept
  caption: >-
    The client starts with a GET. That opens a stream, which will carry everything that the server says.

endpoint:
  find: { event: endpoint }
  only: { http: sse }
  caption: >-
    The first event on the stream is called `endpoint`. It gives the URL that the client should POST to.

accepted:
  find: { status: 202, inFlight: true }
  only: { http: sse }
  caption: The response to the POST is empty. `202 Accepted` only means that the message arrived.

closed:
  find: { part: close }
  only: { http: sse }
  caption: The client closes the stream, and that ends the session.

# Streamable HTTP with sessions.

session-id:
  id: handshake
  find: { replyTo: initialize }
  only: { http: sessions }
  field: Mcp-Session-Id
  caption: >-
    The reply to `initialize` has a session id in a header. The client must send that id with every
    request.

deleted:
  find: { http: DELETE }
  only: { http: sessions }
  field: Mcp-Session-Id
  caption: The client is finished, so it sends DELETE to tell the server to forget the session.

# A connection that breaks in the middle of a job.

under-way:
  find: { moment: reportBeforeBreak }
  field: progress
  caption: >-
    A slow job is running. {wire, select,
    stdio {Each progress report is a line on stdout.}
    websocket {Each progress report is a frame.}
    sse {Each progress report is an event on the session’s stream.}
    sessions {Its progress reports arrive on a stream, and the server numbers each one.}
    other {Its progress reports arrive on a stream, in the response to the POST.}}

cut:
  find: { mark: cut }
  caption: >-
    {brokeMidJob, select,
    false {The network is so slow that the connection breaks before any progress arrives. The client has to try again.}
    other {{wire, select,
    stdio {The server’s process crashes. Its pipes close, and the job dies with it.}
    websocket {The socket breaks. MCP has no rule for this, and our server drops the job.}
    sse {The stream breaks. In {revision}, that ends the session, so the job is lost.}
    sessions {The stream breaks, but the session survives. The server keeps working, and saves the reports that it can’t send.}
    other {The stream breaks. In MCP version {revision}, that cancels the call, so the server stops working.}}}}

recover:
  find: { moment: requestAfterBreak }
  field: Last-Event-ID
  caption: >-
    {wire, select,
    stdio {The client starts a new server process, and makes the call again.}
    websocket {The client opens a new socket, and makes the call again.}
    sse {The client opens a new stream. It has to repeat the handshake, and then the call.}
    sessions {The client doesn’t call again. It reconnects, and its `Last-Event-ID` header names the last report that it got.}
    other {There’s nothing to reconnect to, so the client makes the call again with a new `id`.}}

next-report:
  find: { moment: reportAfterBreak }
  field: progress
  read: { progress: body.params.progress }
  caption: >-
    {progress, plural,
    =1 {The progress starts again from the beginning. Some of the work is being done twice.}
    other {The server sends the reports that the client missed, so the progress carries on from where it stopped.}}

job-result:
  id: result
  find: { replyTo: { name: index_files } }
  field: id
  caption: >-
    The result arrives. The client had to call the tool {indexCalls, plural, one {only once} =2 {twice}
    other {# times}}.
