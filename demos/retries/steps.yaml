refused:
  find: { status: 503 }
  caption: >-
    Each row is a group of {clients} clients with its own server. They all call at once, just as the servers
    go down.

wave:
  find: { moment: counted, with: fixedRetry }
  caption: >-
    The first retries arrive. In the top two rows they all land at the same moment. With jitter, they’re
    spread out.

back:
  find: { mark: event, data: { fault: false } }
  read: { fixed: sum.fixedRetry, backoff: sum.doublingRetry }
  caption: >-
    The servers are back. So far the fixed wait has used up {fixed, number} retries, and backoff has used
    {backoff, number}.

outcome:
  find: { end: true }
  caption: >-
    {anyRetries, select,
    false {Every call was answered in time, so nobody had to retry.}
    other {The biggest spike was {fixedPeak} retries with a fixed wait, {backoffPeak} with backoff and
    {jitterPeak} with jitter.
    In all, {gaveUp, plural, =0 {no clients} one {# client} other {# clients}} gave up.}}
