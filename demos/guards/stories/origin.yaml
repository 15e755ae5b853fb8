order: 2
title: A call from a web page
question: The server only listens on your own computer. Who else can call it?
knobs: { origin: off }
script:
  - { at: 0, action: read, value: tides.txt }
  - { at: 600, action: visit }
controls: []
more: [origin, visit]
views: [{ type: sequence, actors: [page, host, server] }, inspector, audit]
still: page
steps:
  - use: honest
    caption: Your chat app reads a file from a server on your own computer. It isn’t a browser, so it sends no `Origin` header.

  - id: asks
    find: { from: page, inFlight: true }
    field: Origin
    inspect: true
    read: { origin: head.headers.Origin }
    caption: 'Now a web page calls the same server. The browser adds `Origin: {origin}`, and the page can’t change that.'

  - use: page
    caption: >-
      {served, select,
      true {The server never looks at the `Origin` header, so the web page gets your file.}
      other {That site isn’t on the server’s list. The server answers 403, and no tool runs.}}
