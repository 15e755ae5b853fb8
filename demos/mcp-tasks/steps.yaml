started:
  find: { replyTo: tools/call, json: { result: { resultType: task } } }
  field: taskId
  read: { task: body.result.taskId }
  caption: The server answers at once, but not with the result. It sends a task, with the id `{task}`.

collected:
  find: { replyTo: tasks/get, to: app, json: { result: { status: completed } } }
  field: status
  caption: The next poll says `completed`, and has the tool’s result inside it. The app stops polling.
