begin:
  find: { mark: sample, notBeforeMs: 400 }
  caption: >-
    A busy client starts sending {load} calls a second.
    {guard, select,
    bucket {Each call takes one token out of the bucket.}
    other {The calls wait in a queue until a worker is free.}}

full:
  find: { moment: counted, with: refused }
  caption: >-
    {guard, select,
    bucket {The bucket is empty. Now calls get in only as fast as new tokens arrive, and the rest are
    refused.}
    other {The queue is full. New calls are refused at once, so the wait stops growing.}}

refused:
  find: { status: [429, 503] }
  field: Retry-After
  read: { refused: sum.refused }
  caption: >-
    A second, polite client makes one call, and is {refused, plural, =0 {refused} other {refused too}}.
    The reply’s `Retry-After` header says how many seconds to wait.

served:
  find: { replyTo: tools/call }
  caption: >-
    {politeWasRefused, select,
    true {The polite client waits as long as it was told to, tries again, and gets its result.}
    other {A second, polite client makes one call, and gets its result straight away.}}

end:
  find: { end: true }
  read: { served: sum.served, refused: sum.refused }
  caption: >-
    The busy client has stopped. It had {served, number} calls served and {refused, number} refused.
    {guard, select,
    queue {The wait for a result peaked at {peakWaitMs, number, ms}.}
    other {The polite client {politeWasRefused, select,
    true {was {refused, plural, =0 {refused} other {also refused}} at first}
    other {got straight in}}.}}
