order: 6
title: A task goes wrong
question: A test fails. Has the task failed?
knobs: { ending: fail }
script:
  - { at: 0, action: test }
controls: [ending]
more: [test]
still: ended
steps:
  - id: started
    use: started
    caption: The tests start as a task.

  - id: ended
    find:
      - { replyTo: tasks/get, json: { result: { status: completed } } }
      - { replyTo: tasks/get, json: { result: { status: failed } } }
      - { replyTo: tools/call }
    field: status
    inspect: true
    caption: >-
      {usesTasks, select, true {{ending, select,
      fail {A test failed, but the tool ran and gave a result. So the task is `completed`, and its result has `isError`.}
      crash {The tool crashed and has no result. So the task is `failed`, and holds a JSON-RPC `error`.}
      other {Every test passed. The task is `completed`, and holds the result.}}}
      other {With these settings there is no task, so the reply to the call says how the tests went.}}
