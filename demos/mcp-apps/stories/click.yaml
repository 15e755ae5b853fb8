order: 2
title: Following a click
question: You close a ticket in the app. How does the server find out?
script:
  - { at: 0, action: show }
  - { at: 600, action: click, value: ticket-2 }
controls: []
more: [show]
still: updated
steps:
  - id: ready
    find: { method: ui/notifications/tool-result }
    field: structuredContent
    caption: The app is open. Close a ticket yourself, or press Next to follow a click on the second ticket.

  - id: asked
    find: { from: app, method: tools/call }
    field: arguments
    read: { tool: body.params.name }
    caption: The app has no connection to the server, so it asks the host to call `{tool}`.

  - id: forwarded
    find: { to: server, method: tools/call, name: update_ticket }
    field: id
    caption: The host checks that apps may use this tool. Then it sends a request of its own to the server.

  - id: updated
    find: { to: app, replyTo: tools/call }
    field: structuredContent
    caption: The result comes back the same way, and the app crosses out the ticket.

  - id: told
    find: { method: ui/update-model-context }
    field: content
    caption: The model saw none of this. So the app gives the host the new list, for the model’s next turn.
