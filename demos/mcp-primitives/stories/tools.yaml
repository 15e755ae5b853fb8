order: 1
title: 'Tools: the model decides'
question: You don’t name a tool. Who chooses one, and who can stop it?
script:
  - { at: 0, action: ask, value: Find harbour }
  - { at: 600, action: answer, value: { action: accept } }
  - { at: 1200, action: ask, value: Read package.json }
  - { at: 1800, action: answer, value: { action: decline } }
controls: []
more: [consent, revision]
still: consent
steps:
  - id: listed
    find: { replyTo: tools/list }
    field: description
    read: { count: body.result.tools.length }
    caption: >-
      You ask a question. The host fetches the server’s {count, plural, =0 {tools} one {# tool} other {# tools}},
      so that it can describe them to the model.

  - id: chosen
    find: { call: “Please run search_files }
    field: tool
    caption: The model reads the descriptions, picks `search_files`, and writes the arguments.

  - id: consent
    find: { call: Allow search_files }
    caption: The host asks you first. Press Approve or Deny in the chat, or press Next to approve.

  - id: called
    find: { method: tools/call, name: search_files }
    field: arguments
    caption: The host calls the tool. Until now, the server knew nothing about this call.

  - id: structured
    only: { structuredOutput: [object, any] }
    find: { replyTo: { name: search_files } }
    field: structuredContent
    caption: >-
      The result has text for the model in `content`, and the same data for programs in `structuredContent`.

  - id: unstructured
    only: { structuredOutput: none }
    find: { replyTo: { name: search_files } }
    field: content
    caption: This version of MCP has no `structuredContent`, so the data can only be sent as text, in `content`.

  - id: answered
    find: { from: model }
    caption: The model reads the result, and writes your answer.

  - id: denied
    find: { call: “No }
    caption: You ask for something else, and this time you deny the call. The server never hears about it.
