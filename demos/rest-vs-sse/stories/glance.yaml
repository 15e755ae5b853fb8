order: 4
title: One look is enough
question: The user looks at a page once, and then leaves the tab open. Which way costs less?
script:
  - { at: [500, 5200, 8600, 10900, 30400, 33000], action: publish }
  - { at: 2000, action: ask }
  - { at: 2000, action: stream, value: on }
untilMs: 36000
endless: true
controls: [ask]
views: [glance]
still: tally
steps:
  - id: answered
    find: { moment: eventsReach, with: once }
    caption: >-
      Both clients load the page’s data. The REST call is now finished, so the server can forget about
      it.

  - id: unwanted
    find: { moment: eventsReach, with: stream }
    caption: The user has switched to another tab. The stream keeps delivering events that nobody reads.

  - id: keep-alive
    find: { part: chunk, text: keep-alive }
    caption: Even when there are no events, the server regularly sends a comment line to keep the stream open.

  - id: tally
    find: { end: true }
    read:
      restBytes: measure.once.bytes
      restHeld: measure.once.heldMs
      sseBytes: measure.stream.bytes
      sseHeld: measure.stream.heldMs
    caption: >-
      {callBytesWinner, select,
      tie {It’s a tie on bytes, at {restBytes, number, bytes} each.}
      rest {REST wins on bytes, with {restBytes, number, bytes} against {sseBytes, number, bytes}.}
      other {SSE wins on bytes, with {sseBytes, number, bytes} against {restBytes, number, bytes}.}}
      {callHeldWinner, select,
      tie {It’s a tie on time held open, at {restHeld, number, ms} each.}
      rest {REST wins on time held open, with {restHeld, number, ms} against {sseHeld, number, ms}.}
      other {SSE wins on time held open, with {sseHeld, number, ms} against {restHeld, number, ms}.}}
