order: 1
title: 'URL elicitation: the server sends you to its own page'
question: A tool needs your API key. How can it get the key without the app seeing it?
script:
  - { at: 0, action: track }
  - { at: 1000, action: answer, value: { action: accept } }
  - { at: 2000, action: answer, value: { action: accept, content: { value: made-up-key-7391 } } }
  - { at: 3000, action: answer, value: { action: accept } }
controls: []
more: [track, revision]
views: [sequence, screen, inspector]
still: sent
steps:
  - id: asked
    find: { anyOf: [{ method: elicitation/create }, { outcome: input-required }] }
    field: url
    caption: The server needs your API key, so it sends a link. The host asks you before opening it.

  - id: page
    find: { from: server, to: browser }
    caption: You agree, and your browser loads the server’s own page. Make up a key, or press Next and we’ll type one.

  - id: sent
    find: { from: browser, to: server, http: POST }
    caption: The key goes straight from your browser to the server. The host has no part in it.

  - id: back
    find: { mark: page, data: { address: '' } }
    caption: You close the tab. The host can’t see what you did there, so it asks whether you’ve finished.

  - id: accepted
    find: { from: host, to: server, text: '"action":' }
    field: action
    caption: >-
      {era, select, modern {The host calls the tool again.} other {The host answers the server’s request.}}
      Its answer is only `accept`, with no key in it.

  - id: result
    find: { end: { replyTo: { name: track_parcel } } }
    field: content
    caption: 'The server already has the key, so the tool can finish: “{firstLine}”'
