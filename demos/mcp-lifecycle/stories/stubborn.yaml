order: 11
title: A server that won’t stop
question: The client closes stdin, but the server keeps running. What can the client do?
knobs: { ignores: sigterm }
script:
  - { at: 0, action: list }
  - { at: 500, action: end }
controls: [ignores]
views: [stopping, sequence, inspector]
still: over
steps:
  - id: stdin
    find: { signal: end of stdin }
    caption: >-
      The client has its tools, and it’s finished. It closes the server’s stdin, and waits for the server
      to exit.

  - id: sigterm
    find: { signal: SIGTERM }
    caption: >-
      After {waited, number, ms}, the server is still running. The client sends SIGTERM, a signal that
      means “please stop”.

  - id: sigkill
    find: { signal: SIGKILL }
    caption: >-
      The server ignores that too. After another {waited, number, ms}, the client sends SIGKILL, which no
      program can ignore.

  - id: over
    find: { signal: [exit, killed] }
    caption: >-
      {killed, select,
      true {The operating system kills the server. Its clean-up code never runs, so any unsaved work is lost.}
      other {The server cleans up and exits by itself, so the client doesn’t need to send a signal.}}
