order: 4
title: A host without apps
question: This host can only show text. What does the same tool give it?
script:
  - { at: 0, action: show }
knobs: { host: text }
controls: []
more: [host]
still: result
check:
  question: This host doesn’t support MCP Apps, but it calls `show_tickets`. What does the user get?
  options: [An error, The tickets as text, The app anyway]
  answer: shownAnswer
steps:
  - id: asked
    find: { method: tools/list }
    field: _meta
    caption: >-
      The host asks for the tools. Its capabilities
      {host, select, text {don’t include} other {include}} the MCP Apps extension.

  - id: listed
    find: { replyTo: tools/list }
    field: tools
    read: { tools: body.result.tools.length }
    caption: >-
      The server lists {tools, plural, one {# tool} other {# tools}}.
      It {host, select, text {leaves out} other {includes}} `update_ticket`, which is only for the app.

  - id: result
    find: { replyTo: tools/call }
    field: content
    caption: >-
      The result is the same for every host.
      {host, select, text {This host shows its text, and never reads the page.} other {This host goes on to open the app.}}
