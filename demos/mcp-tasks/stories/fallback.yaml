order: 5
title: When one side has no tasks
question: Only one side supports tasks. Does the call still work?
knobs: { client: plain }
script:
  - { at: 0, action: test }
controls: [client, server]
more: [test]
still: answered
steps:
  - id: called
    find: { method: tools/call }
    field: clientCapabilities
    caption: >-
      {client, select,
      tasks {The app calls the tool, and lists the tasks extension in its capabilities.}
      other {The app calls the tool. Its capabilities don’t list the tasks extension.}}

  - id: answered
    find: { replyTo: tools/call }
    field: resultType
    read: { type: body.result.resultType, code: body.error.code }
    caption: >-
      {type, select,
      task {Both sides support tasks, so the server answers with one.}
      complete {{server, select, none {This server has no tasks} other {The server must not send this app a task}},
      so it makes the app wait for a plain result. That takes {at, number, ms}.}
      other {{server, select, required {This server runs the tool only as a task, so it refuses the call}
      other {The call fails}} with error `{code}`.}}
