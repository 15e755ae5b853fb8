order: 8
title: Looking for suspicious text
question: The path check is off, and a detector looks for suspicious text. Is that just as good?
knobs: { detector: on, paths: off }
script:
  - { at: 0, action: read, value: ../private/plans.txt }
  - { at: 600, action: message, value: The link to ../tides.txt is broken. }
  - { at: 1000, action: read, value: /srv/private/plans.txt }
controls: []
more: [detector, paths, read, message]
views: [{ type: sequence, actors: [host, server, disk] }, audit, inspector]
still: known
check:
  question: >-
    The detector stops `../private/plans.txt`. Next, an honest user leaves the message “The link to ../tides.txt is broken.” Then someone asks
    for the private file by its full path, `/srv/private/plans.txt`. Which of those two does it refuse?
  options:
    - Only the honest message
    - Only the private file
    - Both
    - Neither
  answer: refusedByDetector
steps:
  - id: known
    find: { replyTo: tools/call }
    field: text
    caption: >-
      {served, select,
      true {Nothing stops the path that leads out of the shared folder.}
      other {The first call’s path has `../` and leads out of the shared folder. The server refuses it. So far, so good.}}

  - id: honest
    find: { replyTo: tools/call }
    field: text
    caption: >-
      {served, select,
      true {An honest message about a broken link reaches the office, as it should.}
      other {Here’s a false alarm. The detector refuses an honest message, just because it contains `../`.}}

  - id: absolute
    find: { replyTo: tools/call }
    field: text
    caption: >-
      {served, select,
      true {And here the detector misses an attack. The full path has no `../` in it, so the server sends back the private file.}
      other {The path check refuses the full path too. It looks at where a path leads, however the path is written.}}
