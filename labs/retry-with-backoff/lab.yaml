title: Retry without causing a stampede
summary: Wait longer after each failure, and add jitter so that clients don’t all come back at once.
lesson: resilience
track: design
place: 2
text: |
  The server is down for two seconds during a deploy. Your client retries, but it uses up all six attempts in half a second.

  > Wait before each retry, for a random time that grows after each failure.

  This code waits for `ms` milliseconds:

  ```
  await new Promise((done) =>
    setTimeout(done, ms),
  );
  ```

  Start with 1 second, and double the wait after each failure: 1, then 2, then 4. That’s called backoff.

  Every other client saw the same failure, so they would all come back at the same moment. Add jitter: use `Math.random()` to pick each wait between 0 and the backoff.

  Keep the limit of six attempts. We’ll also run 20 clients against a server that stays down.
completions:
  Math.random: A random number from 0 to 1
  Math.min: The smallest of some numbers
hints:
  - Paste the example where the comment is, with `const ms = 1000;` above it. Run it, and see which goals are left.
  - '`1000 * 2 ** (attempt - 1)` gives 1000, 2000, 4000 and so on.'
  - Multiply that by `Math.random()`, inside the loop, so that every wait is different.
moral: Backoff saves some attempts for later, and jitter spreads the clients out. Only retry requests that are safe to send twice. The next lab shows why.
