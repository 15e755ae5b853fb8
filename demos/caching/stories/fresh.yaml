order: 1
title: Reusing a result
question: How long can a client keep using an answer?
script:
  - { at: [0, 700, 1700, 3600, 5400], action: read }
  - { at: [1200, 4800], action: change }
  - { at: 4200, action: subscribe, value: 'on' }
  - { at: [6000, 6600], action: call }
controls: [ttlMs]
more: [read, change, call, subscribe, revision]
views: [{ type: sequence, actors: [editor, cache, server] }, inspector]
still: stale
steps:
  - id: hints
    find: { replyTo: resources/read }
    field: ttlMs
    read: { hintMs: body.result.ttlMs }
    caption: >-
      {hintMs, select,
      undefined {The editor reads a file. This version has no `ttlMs`, so the cache doesn’t keep the result.}
      other {The editor reads a file. The result’s `ttlMs` says that the cache may reuse it for {hintMs,
      number, ms}.}}

  - id: hit
    find: { moment: answer, with: 2 }
    read: { hit: data.hit }
    caption: >-
      {hit, select,
      true {The cache answers the second read by itself. That’s called a hit, and the server never hears about
      it.}
      other {The cache has no fresh copy, so the second read goes to the server too.}}

  - id: stale
    find: { moment: answerWithSource, with: 3 }
    field: ttlMs
    read: { right: data.right }
    caption: >-
      {right, select,
      true {The file has changed. The cache had no fresh copy, so it asked the server.}
      other {The file has changed, but the cache doesn’t know. So the editor gets the old version.}}

  - id: expired
    find: { moment: answer, with: 4 }
    read: { hit: data.hit }
    caption: >-
      {hit, select,
      true {The copy hasn’t expired yet, so the cache still doesn’t ask the server.}
      other {The cache has no copy that it may reuse now, so this read goes to the server. That’s called a miss.}}

  - id: dropped
    find: { mark: dropped }
    only: { era: modern }
    caption: >-
      The cache has subscribed to the file. When the file changes again, the server says so, and the cache
      drops its copy.

  - id: renewed
    find: { moment: answer, with: 5 }
    read: { text: data.text }
    caption: So the next read gets the newest text, “{text}”.

  - id: tool
    find: { moment: answer, with: 7 }
    caption: >-
      The editor calls the same tool twice. Both calls reach the server, because tool results are never
      cached.
