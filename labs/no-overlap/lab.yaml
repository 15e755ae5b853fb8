title: Stop polls from piling up
summary: Wait for each reply before you poll again, and keep going when a poll fails.
lesson: polling
track: polling
place: 2
text: |
  The server is having a slow day, and your users see the same notification several times.

  > Replace the interval with a loop that waits for each reply, and then pauses for two seconds.

  `setInterval` fires whether or not the last poll has finished. The new poll carries the old cursor, so it fetches the same events again. It also gives the slow server even more work.

  Here’s a pause that you can `await`:

  ```
  await new Promise((resolve) =>
    setTimeout(resolve, 2000),
  );
  ```

  A poll can also fail, so `poll` now catches errors. Make sure that polling carries on after a failure.
hints:
  - Delete the last two lines. The next poll should start because the last one ended, and not because a clock ticked.
  - '`poll` is an async function, so `await poll()` waits until it has finished or failed.'
  - Write a `while (true)` loop. Inside it, put `await poll()` and then the pause.
moral: A loop that waits for each reply slows down when the server does. An interval keeps adding work just when the server can least handle it.
