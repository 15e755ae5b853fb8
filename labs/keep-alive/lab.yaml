title: Keep a quiet stream open
summary: Send a heartbeat, so that a proxy doesn’t close your stream while nothing is happening.
lesson: sse
track: streams
place: 4
text: |
  In production, your stream drops once a minute whenever the feed is quiet. The cause is a proxy. nginx closes a response that’s silent for 60 seconds, and some proxies allow only 30.

  > Send a heartbeat every 15 seconds.

  A heartbeat is a little text that you send regularly. It mustn’t reach the page as an event, so use a comment. That’s a line that starts with a colon, and the browser ignores it:

  ```
  out.enqueue(': ping\n\n');
  ```

  When the browser leaves, stop your timer, or it will write to a closed stream.
hints:
  - Call `setInterval` inside `start`, where you can use `out`. It counts in milliseconds, so 15 seconds is `15000`.
  - '`cancel` needs the timer too, so declare `let timer` beside `let stop`.'
  - 'Change `cancel` to `cancel() { stop(); clearInterval(timer); }`.'
moral: A proxy can’t tell a quiet stream from a dead one. A few bytes every 15 seconds show that yours is alive.
