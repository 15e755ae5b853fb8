order: 2
title: Ask both, and merge
question: Each server has notes that the other lacks. How do you search them all?
script:
  - { at: 0, action: search }
controls: [search, cut]
more: [latencyMs]
still: merged
steps:
  - id: local
    find: { to: local, method: tools/call }
    anyOrder: true
    field: arguments
    caption: The router sends the same search to both servers at once. One request goes to the local server.

  - id: remote
    find: { to: remote, method: tools/call }
    anyOrder: true
    field: arguments
    caption: >-
      The other request goes to the remote server, so your search text leaves your machine. The router waits for
      both.

  - id: merged
    find: { mark: answer }
    read: { local: data.local, remote: data.remote, lines: data.lines }
    caption: >-
      {remote, plural, =0 {No matches come from the remote server.} other {The remote server sends # matches.}}
      The local one sent {local}. The router merges the lists and drops duplicates, which leaves {lines}.
