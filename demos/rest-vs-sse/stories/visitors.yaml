order: 7
title: Tabs that nobody closes
question: Visitors read a page once, and leave the tab open. What does the server have to keep?
script:
  - { at: 0, action: publish }
  - { at: [100, 1000, 2000, 2100, 2200, 2300, 2400, 2500], action: visit }
untilMs: 4000
controls: [visit]
more: [publish]
views: [held]
still: tally
steps:
  - id: asks
    find: { http: GET }
    caption: A visitor opens the page. On the left, the page makes a REST call. On the right, it opens a stream.

  - id: answered
    find: { moment: eventsReach, with: stream }
    caption: Both pages have their data. The REST call has finished, but the server keeps the stream open.

  - id: second
    find: { moment: eventsReach, with: stream }
    caption: The first visitor walks away and leaves the tab open. A second visitor loads the page.

  - id: tally
    find: { end: true }
    read: { visitors: measure.once.requests, calls: measure.once.open, streams: measure.stream.open }
    caption: >-
      After {visitors} visitors, the server is holding {calls, plural, =0 {no REST calls} one {# REST call} other {# REST calls}}
      and {streams, plural, one {# stream} other {# streams}}. Nobody is reading those streams.
