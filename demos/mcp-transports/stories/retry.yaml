order: 11
title: Starting a job again
question: The connection breaks in the middle of a job. What does the client do?
knobs: { transport: http }
script:
  - { at: 0, action: index }
  - { at: 1150, action: cut }
controls: []
more: [index, cut, transport, revision]
views: [sequence, chat, inspector]
still: recover
steps:
  - use: under-way
  - use: cut
  - use: recover
  - use: next-report
  - use: job-result
