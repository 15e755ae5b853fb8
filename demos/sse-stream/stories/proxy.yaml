order: 7
title: A proxy that buffers
question: The server sends each event straight away. When does the browser get it?
knobs: { proxy: buffers }
script:
  - { at: 0, action: connect }
  - { at: [600, 1400, 2200], action: publish }
controls: [proxy]
views: [sequence, screen, delayMeters]
more: [publish, bufferBytes]
still: delivered
steps:
  - id: open
    find: { to: client, status: 200 }
    field: X-Accel-Buffering
    caption: >-
      {proxy, select,
      told {This response has the header `X-Accel-Buffering: no`, so the proxy will pass each event
      straight on.}
      other {The response’s headers reach the browser, so the stream looks open and healthy.}}

  - id: held
    find: { mark: holding }
    read: { size: data.size }
    caption: The proxy doesn’t pass the event on. It has only {size} of text so far, and it’s waiting for its buffer to fill up.

  - id: stuck
    find: { mark: holding, notBeforeMs: 1000 }
    caption: >-
      The server keeps sending events, and the proxy keeps holding them. Your app still shows nothing.

  - id: delivered
    find: { moment: dispatches }
    read: { id: data.lastEventId }
    caption: >-
      Event {id} reaches your app {ageMs, number, ms} after it was {otherEvents, plural,
      =0 {published.}
      other {published, together with # more from the buffer.}}
