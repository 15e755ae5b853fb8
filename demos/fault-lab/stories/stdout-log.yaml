order: 1
title: “Unexpected token … is not valid JSON”
question: The server starts and sends its tools, but the client shows a JSON error.
twin: { code: mended }
script:
  - { at: 0, action: run }
views: [sequence, inspector, layers]
controls: []
more: [run, revision]
still: mend
steps:
  - id: good
    find: { signal: spawn }
    caption: The client starts the server. It will read each line of the server’s stdout as one JSON message.

  - id: wrong
    find: { stream: stdout, text: Server ready, inFlight: true }
    caption: The server logs a greeting to stdout, so the client tries to parse the greeting as JSON.

  - id: mend
    find: { end: { stream: stdout, text: Server ready } }
    caption: The fixed server logs the same words to stderr. Its stdout carries only messages.

puzzle:
  fixes:
    restart:
      label: Restart the server
      with: { again: restart }
      whyNot: The new process runs the same code, so it prints the same line.
    prefix:
      label: Start the log line with `[info]`
      with: { greeting: '[info] Server ready' }
      whyNot: The client doesn’t look for a prefix. It tries to parse every line that it reads there.
    stderr:
      label: Log with `console.error`
      with: { fixed: true }
  cause: '`console.log` writes to stdout, and a local server’s stdout is only for MCP messages. Logs belong on stderr, where `console.error` writes.'
