order: 1
title: One click, and no questions
question: You never allowed the attacker’s app. How does it get your notes?
script:
  - { at: 0, action: attack }
  - { at: 600, action: answer, value: { action: accept } }
controls: []
more: [attack]
still: stolen
steps:
  - use: lure

  - id: forwarded
    find: { from: server, to: browser, status: 302 }
    field: Location
    caption: You open the link. The MCP server sends you on to the notes service under its own client id, as it does for every app.

  - id: skipped
    find: { from: notes, to: browser }
    field: Location
    caption: Your cookie says that you’ve already allowed that client id. So the notes service asks you nothing, and sends back a code.

  - id: stolen
    find: { from: browser, to: attacker }
    caption: The MCP server now makes a code of its own, and sends your browser to deliver it to the attacker’s site.

  - id: read
    find: { replyTo: { name: read_notes } }
    field: content
    caption: 'The attacker swaps the code for a token, and reads your notes: “{firstLine}”'
