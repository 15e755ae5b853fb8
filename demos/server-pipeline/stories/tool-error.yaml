order: 4
title: A tool that fails
question: The tool is asked for a file that doesn’t exist. Which stage fails?
script:
  - { at: 0, action: read, value: MISSING.md }
controls: []
# The `failAt` knob can damage the request. Older schemas allow no reply to a request that cannot be read.
malformed:
  anyOf:
    - { stream: stdin, text: jsonrpc, not: { json: { jsonrpc: '2.0' } } }
    - { stream: stdin, text: '"action":' }
    - { method: [list_resources, resources/get, list_tools, tools/execute] }
    - { json: { id: null } }
more: [read]
views: [stages, chat, sequence, inspector]
still: receive
check:
  question: The client calls the tool `read_file` for a file that doesn’t exist. Which stage fails?
  options: [Validate, Route, Handle, None of them]
  answer: toolErrorAnswer
steps:
  - use: receive
    caption: The app asks `read_file` for a file that doesn’t exist. The server receives the request as one whole line.

  - use: parse
    caption: The line is valid JSON, so it passes Parse.

  - use: validate
    caption: It’s a proper request, so it passes Validate. This stage doesn’t look at the file’s name.

  - use: route
    caption: The server has a handler for `{method}`, so the request passes Route too.

  - id: handle
    find: { moment: stage, with: handle }
    caption: >-
      The tool can’t find the file, and returns a result that says so. That still counts as a result, so the request passes Handle.

  - id: reply
    find: { moment: reply }
    field: isError
    read: { code: body.error.code }
    caption: >-
      {code, select,
      undefined {Every stage passed, but the app shows a failure. That’s because the result is marked with `isError`.}
      other {The server rejects the request with `{code}`.}}
