order: 1
title: A tool opens an app
question: You ask for your tickets. How does a working list get into the chat?
script:
  - { at: 0, action: show }
controls: []
more: [show, host]
still: drawn
steps:
  - id: declared
    find: { replyTo: server/discover }
    field: extensions
    caption: You ask for your tickets. The server says that it supports the MCP Apps extension.

  - id: listed
    find: { replyTo: tools/list }
    field: resourceUri
    read: { uri: body.result.tools.0._meta.ui.resourceUri }
    caption: In the list of tools, `show_tickets` names the page that can display its results, `{uri}`.

  - id: called
    find: { replyTo: tools/call }
    field: structuredContent
    caption: The host calls the tool as usual. The result has the tickets as text and as data, but no HTML.

  - id: read
    find: { replyTo: resources/read }
    field: mimeType
    caption: The host reads the page from the server, and puts it in a sandboxed frame in the chat.

  - id: hello
    find: { method: ui/initialize }
    field: method
    caption: The page’s script starts, and says hello to the host. This message goes by `postMessage`, not HTTP.

  - id: drawn
    find: { method: ui/notifications/tool-result }
    field: structuredContent
    read: { tickets: body.params.structuredContent.tickets.length }
    caption: >-
      Once the app is ready, the host passes it the tool’s result.
      The app draws {tickets, plural, one {# ticket} other {# tickets}}. Try one of its buttons.
