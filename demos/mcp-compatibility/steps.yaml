# Each caption reads the trace, so the same steps fit any client and server that the knobs can choose.

probe:
  find: { method: server/discover, inFlight: true }
  field: method
  caption: >-
    The client tries the modern way first, by sending `server/discover`. This test request is called a
    probe.

probe-answered:
  find:
    # The answer is a JSON-RPC reply or an HTTP error. It is caught in flight, before the client acts on it.
    - inFlight: true
      anyOf:
        - { replyTo: server/discover }
        - { responseTo: { method: server/discover }, status: [400, 404, 405] }
    - mark: ignored
  field: supportedVersions
  read: { code: body.error.code, status: head.status }
  caption: >-
    {answer, select,
    none {This server ignores everything until it gets `initialize`. The client can only wait for its timeout.}
    result {The server lists its versions, so it’s a modern server. The client doesn’t need a handshake.}
    other {The server replies with {answer, select, error {error `{code}`} other {an HTTP error, `{status}`}}.
    A modern server wouldn’t answer like that, so this server must be older.}}

handshake:
  find: { method: initialize, inFlight: true }
  field: protocolVersion
  caption: >-
    {probeIgnored, select,
    true {The probe times out. The client assumes that the server is old, and starts a handshake with `initialize`.}
    other {{sentProbe, select,
    true {The client falls back to the legacy way, and starts a handshake with `initialize`.}
    other {This client only knows the legacy way, so it starts a handshake with `initialize`.}}}}

handshake-answered:
  find:
    inFlight: true
    anyOf:
      - { replyTo: initialize }
      - { responseTo: { method: initialize }, status: [400, 404, 405] }
  field: protocolVersion
  read: { agreed: body.result.protocolVersion, code: body.error.code, status: head.status }
  caption: >-
    {answer, select,
    result {The server accepts the handshake, and chooses version {agreed}.}
    error {This server has no handshake, so it replies with error `{code}`. The error says which versions it supports.}
    other {The server replies with HTTP `{status}`. It doesn’t accept POST requests at this URL.}}

outcome:
  find: [{ mark: works }, { mark: fails }]
  read: { agreed: data.revision }
  caption: >-
    {agreed, select,
    undefined {{sentProbe, select,
    true {The server needs a handshake, and this client doesn’t know how to do one. The client gives up.}
    other {{sentHandshake, select,
    true {The two sides have no version in common, so the client gives up.}
    other {The server doesn’t offer HTTP+SSE at this URL. The two sides share no transport, so the client gives up.}}}}}
    other {The call works, using version {agreed}. The client remembers that, so later calls go straight through.}}
