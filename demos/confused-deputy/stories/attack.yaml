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
    caption: You open the link. The MCP server sends you to the notes service, using its own client id.

  - id: skipped
    find: { from: notes, to: browser }
    field: Location
    caption: Your cookie says that you’ve allowed that id, so the notes service sends a code without asking.

  - id: stolen
    find: { from: browser, to: attacker }
    caption: The MCP server makes a code of its own, and your browser takes it to the attacker’s site.

  - id: read
    find: { replyTo: { name: read_notes } }
    field: content
    caption: 'The attacker swaps the code for a token, and reads your notes: “{firstLine}”'
