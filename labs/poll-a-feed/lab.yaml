title: Keep a page up to date
summary: Poll a server with fetch, and use a cursor to ask only for what’s new.
lesson: polling
track: polling
place: 1
text: |
  Your build dashboard loads its events once. When the build finishes, nobody finds out until they reload the page.

  > Make the page poll: ask the server for new events every two seconds.

  You don’t want the same events each time, so each reply has a `cursor`. It’s the id of the newest event:

  ```
  GET /poll?after=0

  {
    "events": [{
      "id": 1,
      "text": "Build started"
    }],
    "cursor": 1
  }
  ```

  Remember the cursor, and send it as `after` in your next poll. The server then returns only the events that came after it.
hints:
  - '`setInterval(poll, 2000)` calls `poll` every two seconds. Add it at the end, and see what the page shows.'
  - The cursor has to last from one poll to the next, so declare `let cursor = 0` outside the function.
  - Put `${cursor}` in the URL in place of `0`. After each reply, set `cursor = reply.cursor`.
moral: The server keeps a log, and each client remembers its own place in it. This works well until the server gets slow, which is the next lab.
