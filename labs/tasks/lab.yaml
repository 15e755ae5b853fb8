title: Run a slow tool as a task
summary: Answer a slow call at once with a task, and let the app collect the result later.
lesson: tasks
track: mcp-server
place: 10
text: |
  Your new `build_report` tool takes longer than the app will wait, so the call times out. This app waits five seconds, and real ones wait about a minute.

  > Make `build_report` answer at once with a task, and end that task when the report is ready.

  The tasks extension is already set up. Create a task, start the work without `await`, and return the task:

  ```
  const task = await tasks.create(ctx);
  const job = store.handle(task.taskId);
  makeReport().then(job.complete);
  return task;
  ```

  If the report throws, end the task with `job.fail({ code: -32603, message })`. Otherwise the app polls for ever.

  If `declaresTasksExtension(ctx)` is false, the app can’t handle a task. Return the report to that app as a plain result.
completions:
  tasks.create: Creates a task for this call
  store.handle: The handle that ends a task, by its id
  job.complete: Ends the task with the tool’s result
  job.fail: Ends the task with a JSON-RPC error
  declaresTasksExtension: Whether the app supports tasks
hints:
  - Copy the example to where the comment is, and run it. The call now ends at once, and the app starts to poll.
  - 'Nothing awaits `makeReport()`, so nothing catches its error. Add `.catch(({ message }) => job.fail({ code: -32603, message }))` after the `.then`.'
  - 'Before you create the task, add `if (!declaresTasksExtension(ctx)) return makeReport();`.'
moral: The work went on after your tool had returned, so it was your job to end the task on every path. The store is outside `createServer` because that function runs again for each request. Your tracker is finished, so download it and connect it to a real assistant.
