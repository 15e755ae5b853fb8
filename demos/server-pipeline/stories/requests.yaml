order: 2
title: Four requests, the same stages
question: Listing, reading and calling look different. At which stage does the difference matter?
knobs: { request: resources/read }
script:
  - { at: 0, action: send }
controls: [request]
# The `failAt` knob can damage the request. Older schemas allow no reply to a request that cannot be read.
malformed:
  anyOf:
    - { stream: stdin, text: jsonrpc, not: { json: { jsonrpc: '2.0' } } }
    - { stream: stdin, text: '"action":' }
    - { method: [list_resources, resources/get, list_tools, tools/execute] }
    - { json: { id: null } }
views: [pipeline, sequence, inspector, handlers]
still: handle
steps:
  - use: receive
    caption: The client sends `{request}`. Receive reads it as a line of text, as it does for every request.
  - use: parse
    caption: Parse turns the line into an object. So far, it makes no difference what the client asked for.
  - use: validate
    caption: Validate checks that the object is a request. It doesn’t care which method the request names.
  - use: route
    caption: Here the paths split. Route reads the method, `{method}`, and picks the handler for it.
  - use: handle
  - use: respond
  - use: outcome
