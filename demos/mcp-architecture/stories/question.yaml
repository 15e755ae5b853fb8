order: 1
title: One question, there and back
question: You ask about your files. Who handles the question before you get an answer?
script:
  - { at: 0, action: files, value: on }
  - { at: 0, action: calendar, value: on }
  - { at: 0, action: tracker, value: on }
  - { at: 1000, action: ask, value: Which files mention spring? }
  - { at: 2000, action: answer, value: { action: accept } }
controls: []
more: [asksFirst, revision]
still: approval
steps:
  - id: listed
    find: { replyTo: tools/list }
    field: tools
    caption: The host starts, and makes one client for each server. Each client asks its server for a list of tools.

  - id: asked
    find: { from: user, to: host, part: call }
    caption: You type a question. It goes to the host, which is the app that you’re using.

  - id: prompted
    find: { to: model }
    read: { tools: body.tools.length }
    caption: >-
      The host sends the model your question, along with the descriptions of
      {tools, plural, =0 {no tools} one {# tool} other {# tools}}.

  - id: chosen
    find: { from: model }
    caption: The model can’t run a tool itself. It replies with the name of the tool that it wants, and the arguments.

  - id: approval
    find: { call: allow, to: user }
    caption: The host checks with you first. Answer in the chat, or press Next to allow the call.

  - id: routed
    find: { call: use }
    caption: You allowed it. The host hands the call to the client whose server has that tool.

  - id: called
    find: { method: tools/call, inFlight: true }
    field: arguments
    caption: This is the part that MCP defines. The client sends a `tools/call` message, with the tool’s name and arguments.

  - id: result
    find: { replyTo: tools/call }
    field: content
    caption: The server searches your files, and sends back what it found.

  - id: again
    find: { to: model }
    caption: The host passes the result to the model, so the model now has what it needs.

  - id: answered
    find: { call: the answer }
    caption: The model writes an answer, and the host shows it to you.
