title: Show progress while a tool works
summary: Send progress reports from a slow tool, so that the app can draw a progress bar.
lesson: mcp-in-action
track: mcp-server
place: 7
text: |
  Your new `send_reminders` tool takes two seconds for each email. The user sees nothing until it ends, and wonders whether it has crashed.

  > After each reminder, report how many you’ve sent, and how many there are in all.

  An app that wants progress reports puts a `progressToken` in its call. Your function finds the token in `ctx`, which the SDK passes as the last argument. Each report carries that token back:

  ```
  const progressToken =
    ctx.mcpReq._meta?.progressToken;

  await ctx.mcpReq.notify({
    method: 'notifications/progress',
    params: {
      progressToken,
      progress: 3,
      total: 10,
    },
  });
  ```

  Some apps don’t want reports. If the token is `undefined`, send the reminders but no reports.
completions:
  ctx.mcpReq.notify: Sends a notification about this call
  ctx.mcpReq._meta: Extra details of the call, such as progressToken
hints:
  - Copy the example to where the comment is, inside the loop. Run it, and watch the progress bar.
  - The loop already counts in `sent`, and the total is `open.length`.
  - Put `if (progressToken !== undefined) { … }` around the call to `notify`.
moral: The reports and the result all came in one HTTP response. The SDK turned that response into a stream when you sent the first report.
