order: 2
title: Who saw the key?
question: Which programs send or receive your API key?
script:
  - { at: 0, action: track }
  - { at: 1000, action: answer, value: { action: accept } }
  - { at: 2000, action: answer, value: { action: accept, content: { value: made-up-key-7391 } } }
  - { at: 3000, action: answer, value: { action: accept } }
controls: []
more: [track, revision]
views: [sightings, screen, inspector]
still: done
steps:
  - id: page
    find: { from: server, to: browser }
    caption: The server’s page is waiting for your key. Make one up, or press Next and we’ll type one.

  - id: sent
    find: { from: browser, to: server, http: POST }
    caption: You save the key. The browser and the server have now seen it.

  - use: done
