order: 3
title: Long polling
question: What if the server doesn’t reply until it has an event to send?
script:
  - { at: 0, action: long, value: on }
  - { at: [2200, 4100, 4400, 13600, 17300, 19500], action: publish } # The same times as in `race`.
untilMs: 23600
endless: true
controls: [publish, timeoutMs]
views: [long]
more: [latencyMs]
still: tally
steps:
  - id: held
    find: { from: long, http: GET }
    caption: >-
      The request reaches the server. There are no events yet, so the server holds it open for up to
      {timeoutMs, number, ms}.

  - id: published
    find: { mark: published }
    caption: >-
      A file changes. The server is already holding a request, shown by the green bar, so it can reply
      straight away.

  - id: news
    find: { moment: eventsReach, with: long }
    caption: The event reaches your app just {ageMs, number, ms} after the file changed.

  - id: again
    find: { from: long, http: GET }
    caption: A request can only get one reply, so your app immediately sends another request.

  - id: timeout
    find: { to: long, json: { events: { length: 0 } } }
    caption: >-
      Nothing happens for {timeoutMs, number, ms}. The server gives up and sends an empty reply, and
      your app asks again.

  - id: tally
    find: { end: true }
    read: { delay: measure.long.meanDelayMs, held: measure.long.heldMs }
    caption: >-
      The average delay was {delay, number, ms}. In return, the server had a request open for {held,
      number, ms} out of {at, number, ms}.
