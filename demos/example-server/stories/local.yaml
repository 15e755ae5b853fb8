order: 1
title: The local server
question: What happens when an app starts your server?
script:
  - { at: 0, action: local }
controls: []
more: [local, revision]
still: listed
steps:
  - id: spawned
    find: { signal: spawn }
    caption: The app runs the length converter’s command. The server is now a child process, which means that the app started it.

  - id: ready
    find: { stream: stderr }
    caption: Your “Ready” line goes to stderr, a separate output for logs. The app won’t mistake it for a message.

  - use: discovered
  - use: initialized

  - use: listed

  - use: converted

  - id: exited
    find: { signal: exit }
    caption: When the app is finished, it closes your server’s stdin. Your server has nothing left to do, so it exits.
