order: 5
title: What each side can do
question: The server has no prompts, and the client can’t show a form. What happens if they’re asked anyway?
knobs: { prompts: no, elicitation: no }
revisions: [2025-06-18, 2025-11-25, 2026-07-28]
script:
  - { at: 0, action: connect }
  - { at: 400, action: listPrompts }
  - { at: 800, action: create }
  - { at: 1600, action: answer, value: { action: accept, content: { path: NOTES.md } } }
controls: [prompts, elicitation]
more: [revision]
views: [capabilities, sequence, inspector]
still: created
steps:
  - id: declared
    find: { replyTo: [initialize, server/discover], outcome: result }
    field: capabilities
    caption: The client asks what the server can do. The server says that it offers {capabilities}, and nothing else.

  - id: prompts
    find: { replyTo: prompts/list }
    read: { code: body.error.code }
    caption: >-
      {code, select,
      undefined {The server said that it has `prompts`, so the client can list them.}
      other {The server never offered prompts. The client asks for them anyway, and gets error `{code}` (method not found).}}

  - id: created
    find: { replyTo: { name: create_file }, not: { outcome: input-required } }
    field: requiredCapabilities
    read: { code: body.error.code }
    caption: >-
      {elicitation, select,
      yes {The client said that it can show forms. So the tool asks the user for a name, and creates the file.}
      other {`create_file` needs a file name from the user, but this client can’t show forms. {code, select,
      undefined {So the tool reports a failure.}
      other {The server sends error `{code}` (missing capability).}}}}
