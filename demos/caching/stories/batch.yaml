order: 3
title: What a batch saves
question: Is one request with several calls in it faster?
script:
  - { at: 0, action: serial }
  - { at: 900, action: parallel }
  - { at: 1400, action: batch }
# This is the only revision that has batches.
revision: '2025-03-26'
controls: [protocol]
more: [latencyMs, revision]
views: [{ type: sequence, actors: [editor, server] }, costs, inspector]
still: batch
steps:
  - id: serial
    find: { mark: cost, data: { way: serial } }
    read: { reads: data.requests, tookMs: data.ms }
    caption: >-
      The editor’s app reads {reads} files. It waits for each reply before it sends the next request. That takes
      {tookMs, number, ms}.

  - id: parallel
    find: { mark: cost, data: { way: parallel } }
    read: { tookMs: data.ms }
    caption: Now it sends all the requests at once, without waiting. That takes {tookMs, number, ms}.

  - id: batch
    find: { mark: cost, data: { way: batch } }
    read: { notSent: data.fault }
    caption: >-
      {notSent, select,
      true {This version has no batches, so the app doesn’t send one.}
      other {Now it sends one batch. Compared with sending the requests at once, that saves {savedBytes,
      number, bytes} of data{savedMs, plural, =0 {, but it isn’t any faster} other { and {savedMs, number, ms}}}.}}
