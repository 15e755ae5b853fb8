order: 3
title: Adding and removing servers
question: What changes in the app when you add a server, or when one crashes?
script:
  - { at: 0, action: files, value: on }
  - { at: 300, action: ask, value: Which meetings are on Friday? }
  - { at: 700, action: calendar, value: on }
  - { at: 1000, action: ask, value: 'Find spring in the files, then list my meetings on Friday' }
  - { at: 1500, action: answer, value: { action: accept } }
  - { at: 1525, action: crash }
  - { at: 2000, action: answer, value: { action: accept } }
  - { at: 2500, action: calendar, value: off }
controls: [calendar, tracker]
more: [files, crash, ask, revision]
views: [topology, watchedChat, conversation, inspector]
still: added
steps:
  - id: no-tool
    find: { from: model }
    caption: This app has only the Files server. You ask about meetings, and the model has no tool for that.

  - id: spawn
    find: { signal: spawn, to: calendar, inFlight: true }
    caption: You add the Calendar server. The host makes a second client, which starts the server on your machine.

  - id: handshake
    only: { era: legacy }
    find: { replyTo: initialize }
    field: capabilities
    caption: In this older version of MCP, each client starts with a handshake, to agree on features with its server.

  - id: added
    find: { replyTo: tools/list }
    field: tools
    caption: The new client fetches Calendar’s tools, and the host adds them to its list.

  - id: offered
    find: { to: model }
    read: { tools: body.tools.length }
    caption: >-
      You ask about both files and meetings. The model now has
      {tools, plural, =0 {no tools} one {# tool} other {# tools}} to choose from.

  - id: crashed
    find: { signal: crashed }
    caption: The Files server crashes in the middle of a call. Only its own client loses a connection.

  - id: survivor
    find: { replyTo: { name: list_meetings } }
    field: content
    caption: Calendar has its own client and its own connection, so it still answers.

  - id: closing
    find: { signal: end of stdin, inFlight: true }
    caption: You remove Calendar. Its client closes the connection, and the server exits.

  - id: removed
    find: { mark: removed }
    caption: The host removes Calendar’s client too. The model can no longer ask for Calendar’s tool.
