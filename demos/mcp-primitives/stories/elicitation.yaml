order: 6
title: 'Elicitation: the server asks you'
question: A tool needs a decision that only you can make. How does it ask?
script:
  - { at: 0, action: release }
  - { at: 800, action: answer, value: { action: accept, content: { part: minor, note: More harbours. } } }
controls: []
more: [release, revision]
views: [{ type: sequence, actors: [user, host, server] }, watchedChat, inspector, support]
still: form
steps:
  - id: asked
    only: { elicitation: [form, form and url] }
    find: { anyOf: [{ method: elicitation/create }, { outcome: input-required }] }
    field: method
    caption: >-
      {era, select,
      modern {The host calls `bump_version` to raise the version number. The tool needs to know by how much, so its reply is a question for you.}
      other {The server keeps the call waiting, and sends a request of its own: `elicitation/create`.}}

  - id: form
    only: { elicitation: [form, form and url] }
    find: { call: Please fill in this form }
    caption: The host turns the question into a form. Fill it in yourself, or press Next and we’ll do it for you.

  - use: answered
    only: { elicitation: [form, form and url] }
    field: action

  - id: result
    find: { replyTo: { name: bump_version } }
    field: content
    caption: >-
      {elicitation, select,
      none {This version of MCP has no elicitation. The tool can’t ask, so it fails and says why.}
      other {Now the tool can finish: “{firstLine}”}}
