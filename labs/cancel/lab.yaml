title: Stop when the user says stop
summary: Watch a call’s abort signal, so that a cancelled tool doesn’t keep working.
lesson: mcp-in-action
track: mcp-server
place: 8
text: |
  The user asks for reminders, changes their mind, and presses Stop. The app closes the call’s connection, but your server keeps sending emails.

  > Before each email, make `send_reminders` leave its loop if the call was cancelled.

  The SDK can’t interrupt your function. It can only tell you about the cancellation, through a standard `AbortSignal`:

  ```
  const { signal } = ctx.mcpReq;

  // false at first, and true once
  // the call has been cancelled
  signal.aborted;
  ```

  An email that has already started can finish. It doesn’t matter what you return after a cancellation, because nobody is waiting for the result.
completions:
  ctx.mcpReq.signal: Aborts when the call is cancelled
  signal.aborted: Whether the call has been cancelled
  signal.throwIfAborted: Throws if the call has been cancelled
hints:
  - The signal can change while you wait for an email. So read `aborted` inside the loop, each time around.
  - '`break` leaves a loop early.'
  - 'Put `if (ctx.mcpReq.signal.aborted) break;` where the comment is.'
moral: Cancelling only works if your tool checks. You can also pass the signal on, as in `fetch(url, { signal })`, to stop a request halfway.
