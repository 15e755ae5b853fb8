order: 1
title: Three clients, the same events
question: Three clients wait for the same events on the same network. Which gets them first, and at what cost?
script:
  - { at: 0, action: short, value: on }
  - { at: 0, action: long, value: on }
  - { at: 0, action: sse, value: on }
  # The stories `short` and `long` publish at the same times, so that their meters can be compared.
  - { at: [2200, 4100, 4400, 13600, 17300, 19500], action: publish }
untilMs: 23600
endless: true
controls: [publish, auto]
more: [burst, short, long, sse, intervalMs, timeoutMs, latencyMs]
views: [race, screens]
still: tally
steps:
  - id: published
    find: { mark: published }
    caption: A file changes on the server. Three apps want to know about it, and none of them does yet.

  - id: pushed
    find: { moment: eventsReach, with: sse }
    caption: >-
      SSE delivers the event in {ageMs, number, ms}. Long polling is just as quick whenever it has a request
      waiting at the server.

  - id: polled
    find: { moment: eventsReach, with: short }
    caption: Short polling only finds out when it next asks. Its notification is {ageMs, number, ms} late.

  - id: timeout
    find: { to: long, json: { events: { length: 0 } } }
    caption: >-
      While nothing is happening, the long poll times out and has to be sent again. The SSE stream just
      stays open.

  - id: tally
    find: { end: true }
    read:
      short: measure.short.meanDelayMs
      long: measure.long.meanDelayMs
      sse: measure.sse.meanDelayMs
      requests: measure.sse.requests
    caption: >-
      The average delay was {short, number, ms} for short polling, {long, number, ms} for long polling
      and {sse, number, ms} for SSE. SSE needed {requests, plural, one {just # request} other {# requests}}.
