order: 3
title: Calling tools
question: How does a client learn what it can call, and with which arguments?
script:
  - { at: 0, action: list }
  - { at: 300, action: search, value: TODO }
  - { at: 600, action: status, value: '.' }
  - { at: 900, action: read, value: README.md }
controls: [search]
more: [status, read]
views: [sequence, inspector]
still: read
steps:
  - { use: listed, inspect: true }

  - id: search
    find: { method: tools/call, name: search_files }
    field: arguments
    inspect: true
    caption: To run a tool, the client sends `tools/call`. `name` picks the tool, and `arguments` must fit its schema.

  - { use: searched, inspect: true }

  - id: status
    find: { replyTo: { name: git_status } }
    field: text
    inspect: true
    caption: >-
      The client calls a second tool, `git_status`. Its result is a `content` list too.

  - id: read
    find: { replyTo: { name: read_file } }
    field: text
    inspect: true
    caption: >-
      A third tool, `read_file`, returns the text of a file. That text is in a `content` list as well.
