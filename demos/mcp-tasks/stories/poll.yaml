order: 1
title: A call becomes a task
question: The tests take a while. How does the app get the result without waiting on one connection?
script:
  - { at: 0, action: test }
controls: []
more: [test, stop, cut, pollIntervalMs]
still: collected
steps:
  - id: called
    find: { method: tools/call }
    field: clientCapabilities
    caption: You ask for a test run. The app sends an ordinary `tools/call`.

  - id: started
    use: started

  - id: polled
    find: { method: tasks/get }
    field: taskId
    caption: >-
      That call is over, but the tests are still running.
      After {pollIntervalMs, number, ms}, the app asks about the task with `tasks/get`.

  - id: working
    find: { replyTo: tasks/get, json: { result: { status: working } } }
    field: statusMessage
    read: { message: body.result.statusMessage }
    caption: The task is still `working`. The app shows you its message, “{message}”, and will ask again.

  - id: finished
    find: { mark: finished }
    caption: The tests finish. The server sends nothing yet. It stores the result under the task’s id.

  - id: collected
    use: collected
