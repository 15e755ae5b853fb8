order: 3
title: Failing at each stage
question: Any stage can reject a message. What does the client get back?
knobs: { failAt: route }
script:
  - { at: 0, action: send }
controls: [failAt]
# The `failAt` knob can damage the request. Older schemas allow no reply to a request that cannot be read.
malformed:
  anyOf:
    - { stream: stdin, text: jsonrpc, not: { json: { jsonrpc: '2.0' } } }
    - { stream: stdin, text: '"action":' }
    - { method: [list_resources, resources/get, list_tools, tools/execute] }
    - { json: { id: null } }
more: [request]
still: outcome
steps:
  - use: start
    caption: The server has started, and a request is waiting in the pipe. How far will it get?

  - id: last
    find: { moment: lastStagePassed }
    read: { stage: data.stage }
    caption: >-
      The request passes every stage up to and including {stage, select, receive {Receive} parse {Parse}
      validate {Validate} route {Route} other {Handle}}. Press Next to see what the client gets.

  - { use: outcome, field: code }
