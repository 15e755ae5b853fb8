title: Reply when there’s something to say
summary: Write the server’s side of long polling, and hold each request until there’s an event.
lesson: polling
track: polling
place: 3
text: |
  Now you’re the server. Most of your replies say “nothing new”, and events still arrive late, because they wait for the next poll.

  > When there’s nothing new, hold the request until there’s an event, for up to eight seconds.

  This is called long polling. If there are already events after the cursor, reply at once. If there aren’t, wait for the next event like this:

  ```
  await new Promise((resolve) => {
    const stop = feed.subscribe(() => {
      stop();
      resolve();
    });
  });
  ```

  A proxy closes a request that stays silent, so add a timer. After eight seconds, reply with no events. The browser will ask again.

  However the wait ends, call `stop()`. Otherwise, each poll leaves a listener behind.
hints:
  - Put the example inside `if (feed.since(after).length === 0)`, and run it. That leaves only the time limit.
  - Two things can end the wait, an event and a timer. Write one `done` function, and give it to both.
  - 'Inside the promise, call `feed.subscribe(done)` and `setTimeout(done, 8000)`. In `done`, call `stop()`, `clearTimeout(timer)` and `resolve()`.'
moral: Each event now takes one trip across the network. In return, your server holds a request open for every client.
