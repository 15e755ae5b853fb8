order: 3
title: What an app can’t do
question: This app tries things that it shouldn’t. Who stops it?
script:
  - { at: 0, action: test }
  - { at: 600, action: click, value: delete }
controls: []
more: [test]
still: refused
steps:
  - id: ready
    find: { method: ui/notifications/tool-result }
    caption: Press the app’s first three buttons. Each error comes from your own browser, and no message is sent.

  - id: asked
    find: { from: app, method: tools/call }
    field: name
    read: { tool: body.params.name }
    caption: The last button uses the proper route. The app asks the host to call `{tool}`.

  - id: refused
    find: { to: app, replyTo: tools/call }
    field: error
    caption: The server listed that tool as only for the model, so the host refuses. The server never gets the call.
