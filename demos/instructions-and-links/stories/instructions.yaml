order: 1
title: 'Instructions: advice for the model'
question: Two tools must be called in order. How does the model find that out?
script:
  - { at: 0, action: count }
controls: []
more: [instructions, revision]
still: followed
steps:
  - id: sent
    find: { replyTo: [server/discover, initialize] }
    field: instructions
    read: { advice: body.result.instructions }
    caption: 'When the server describes itself, it includes `instructions`: “{advice}”'

  - id: passed
    find: { to: model }
    field: messages
    caption: >-
      {instructions, select,
      passed {The host gives the model those instructions, along with your request and the list of tools.}
      other {This host ignores the instructions. The model gets only your request and the list of tools.}}

  - id: followed
    find: { method: tools/call }
    field: name
    read: { tool: body.params.name }
    caption: >-
      {tool, select,
      sync_stock {You only asked for a count, but the model follows the advice and runs `sync_stock` first.}
      other {The model goes straight to `count_stock`. Nothing has told it to sync first.}}

  - id: counted
    find: { end: { replyTo: { name: count_stock } } }
    field: content
    caption: >-
      “{firstLine}” {instructions, select, passed {That count includes today’s sales.} other {That was last night’s count, so it’s wrong.}}
