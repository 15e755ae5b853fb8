title: Push events to a browser
summary: Write a server-sent events endpoint that keeps one response open.
lesson: sse
track: streams
place: 1
text: |
  Your dashboard has stopped polling. It now calls `new EventSource('/events')`, and expects one response that stays open. Your server writes each event to that response, but the browser hangs up.

  > Turn the response into a stream of server-sent events.

  First, set the response’s `Content-Type` header to `text/event-stream`. The browser accepts nothing else.

  Then send each event as a `data:` line. A blank line ends the event, so you need two newlines:

  ```
  out.enqueue('data: Hello\n\n');
  ```

  Finally, clean up. When someone closes the tab, the stream calls `cancel`. Unsubscribe there, by calling the function that `feed.subscribe` returned.
hints:
  - Change `text/plain` to `text/event-stream`, and run it. The stream stays open, but the page shows nothing yet.
  - 'In `send`, use a template string that holds `data: ${text}\n\n`.'
  - The function that unsubscribes is already in the variable `stop`. Call `stop()` in `cancel`.
moral: That’s all that server-sent events are. One response stays open, and a blank line ends each event.
