order: 9
title: A log in the wrong place
question: The server prints the same log in three different ways. Which calls survive?
script:
  - { at: 0, action: stderr }
  - { at: 300, action: line }
  - { at: 600, action: glued }
controls: []
more: [stderr, line, glued]
views: [sequence, chat, inspector]
still: third
check:
  question: >-
    This server prints a log in each of three calls. The first two calls work. In the third, the server prints
    “Searching...” to stdout with no newline, and then writes its result. What happens to that call?
  options: [It gets its result, It fails at once with a parse error, It hangs until it times out]
  answer: pollutionAnswer
steps:
  - id: stderr
    find: { stream: stderr }
    caption: >-
      During the first call, the server logs to stderr. That’s a separate pipe, so the result isn’t
      affected.

  - id: line
    find: { stream: stdout, text: Searching }
    caption: >-
      During the second call, the server logs a line to stdout. That breaks the rules, but this client
      skips the line.

  - id: third
    find: { method: tools/call, name: search_files, inFlight: true }
    caption: Here comes the third call. This time the server will log to stdout with no newline at the end.

  - id: glued
    find: { stream: stdout, text: Searching }
    caption: >-
      The log and the result are now stuck together on one line. That line isn’t JSON, so the client skips
      it.

  - id: timeout
    find: { method: notifications/cancelled }
    caption: >-
      The server thinks that it has answered. The client waits until its {searchTimeoutMs, number, ms} timeout, and
      then cancels the call.
