order: 3
title: Both start at the same time
question: An event is waiting on the server, and both clients go to get it.
knobs: { latencyMs: 400 }
script:
  - { at: 300, action: publish }
  - { at: 1000, action: ask }
  - { at: 1000, action: stream, value: on }
untilMs: 3000
endless: true
controls: []
views: [sprint]
more: [latencyMs]
still: off
steps:
  - id: off
    find: { http: GET, inFlight: true }
    caption: The event is already on the server. Both clients have just sent their requests.

  - id: there
    find: { http: GET }
    caption: A stream starts with an ordinary `GET` too, and that request crosses the same network.

  - id: tally
    find: { end: true }
    read: { restDelay: measure.once.meanDelayMs, sseDelay: measure.stream.meanDelayMs }
    caption: >-
      {callDelayWinner, select,
      tie {It’s a tie on delay, at {restDelay, number, ms} each.}
      rest {REST wins on delay, with {restDelay, number, ms} against {sseDelay, number, ms}.}
      other {SSE wins on delay, with {sseDelay, number, ms} against {restDelay, number, ms}.}}
      The event waited until the clients asked. Then the round trip took {roundTripMs, number, ms}: the request going out, and the reply coming back.
check:
  question: >-
    An event is already waiting on the server. One client makes a REST call for it. At the same moment,
    another client opens a stream that starts with that event. Which client gets the event first?
  options: [The REST call, The stream, It is a tie]
  answer: firstToReceive
