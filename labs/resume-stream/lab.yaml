title: Don’t lose events when the Wi-Fi drops
summary: Give each event an id, and replay what the browser missed when it reconnects.
lesson: sse
track: streams
place: 3
text: |
  Your stream works until the connection breaks. The browser reconnects by itself, but anything published in between is gone.

  > When the browser reconnects, send the events that it missed.

  First, give each event an `id:` line, so that the browser knows how far it got:

  ```
  id: 1
  data: Build started
  ```

  When the browser reconnects, it sends the last id it saw in the `Last-Event-ID` header. Read it with `request.headers.get`, and pass it to `feed.since` to get the missed events. A new visitor has no such header, and should get only new events.
hints:
  - >-
    Start in `send`. Put `id: ${id}\n` in front of `data:`, then run the code and look at the browser’s second request.
  - Read the header with `request.headers.get('Last-Event-ID')`. It is `null` on a first visit.
  - 'Before you subscribe, replay the gap: `if (last) feed.since(last).forEach(send);`'
moral: The browser remembers the id and reconnects. Keeping the events and replaying them is always the server’s job.
