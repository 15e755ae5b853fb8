order: 3
title: With a handshake, and without
question: The client wants a list of tools. What changes when there’s no handshake?
revision: 2025-11-25
compare: 2026-07-28
script:
  - { at: 0, action: list }
  - { at: 500, action: end }
controls: []
more: [early, ping, list, end]
still: exit
steps:
  - use: initialize
    caption: The older client starts with `initialize`. A client on 2026-07-28 skips that, and asks for the tools straight away.
  - use: agreed
    caption: The older server replies with its version and capabilities. A newer server would have sent the tools by now.
  - use: ready
    caption: The older client confirms with `notifications/initialized`. That’s three messages that the newer version doesn’t need.
  - use: first
  - use: listed
  - use: close
  - use: exit
    caption: The server sees that its input has ended, and exits. The ending is the same in every version.
