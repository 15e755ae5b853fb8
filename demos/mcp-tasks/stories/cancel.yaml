order: 4
title: Cancelling a task
question: There is no connection to close. How do you stop the job?
script:
  - { at: 0, action: test }
  - { at: 3400, action: stop }
controls: []
more: [test, stop]
still: acknowledged
steps:
  - id: working
    find: { replyTo: tasks/get }
    field: status
    caption: The tests are running as a task, and you change your mind.

  - id: cancelled
    find: { method: tasks/cancel, inFlight: true }
    field: taskId
    caption: You press Stop. The app sends `tasks/cancel` with the task’s id.

  - id: acknowledged
    find: [{ replyTo: tasks/cancel }, { mark: stopped }]
    field: resultType
    caption: >-
      {usesTasks, select,
      true {The server stops the job during test {taskSteps, number}.
      Its empty reply only says that it got the request. The app doesn’t need to poll again.}
      other {With these settings there is no task, so the app cancels the call by closing its connection.}}
