order: 2
title: The call as a trace
question: Where does the time go in the first call, and in the second?
script:
  - { at: [0, 1800], action: call }
knobs: { backend: function }
controls: [backend]
more: [call, workMs, coldMs, dnsMs, latencyMs]
views: [twoCalls, inspector]
still: first
steps:
  - id: sent
    find: { method: tools/call, to: ingress }
    field: traceparent
    caption: >-
      The client starts the first span, and sends its call. A header called `traceparent` carries the trace’s ID
      and that span’s ID.

  - id: passed
    find: { method: tools/call, to: sidecar }
    field: traceparent
    inspect: true
    caption: >-
      The ingress starts its own span and passes the header on. It keeps the trace’s ID, but puts in the ID of
      its own span.

  - id: first
    find: { moment: firstCallEnds, with: sidecar }
    field: traceparent
    caption: >-
      The first call took {firstCallMs, number, ms}.
      {coldStartMs, plural,
      =0 {Each span sits inside the span that asked for it.}
      other {The backend spent {coldStartMs, number, ms} of that just starting up, which is called a cold
      start.}}

  - id: second
    find: { moment: spanEnds, with: Call }
    caption: >-
      A second call took {secondCallMs, number, ms}.
      {callsOverlap, select,
      true {It began before the first call had finished.}
      other {It reused the connection, and the backend was already running.}}
