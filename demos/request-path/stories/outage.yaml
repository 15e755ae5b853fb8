order: 6
title: The backend goes down
question: Who notices when the backend is down?
script:
  - { at: [0, 3000], action: call }
  - { at: 0, action: load }
  - { at: 2100, action: down, value: 'on' }
  - { at: 4600, action: down, value: 'off' }
controls: []
more: [load, down]
views: [dashboard, spans, inspector]
still: calm
check:
  question: >-
    The backend goes down, and every tool call fails. The ingress counts errors by their HTTP status. What
    does it report?
  options: [Nearly all errors, Some errors, No errors]
  answer: ingressReport
steps:
  - id: calm
    find: { moment: beforeTrouble }
    caption: Calls are arriving steadily, and they all work. The backend is about to go down.

  - id: traced
    find: { moment: spanEnds, with: Call }
    field: isError
    caption: >-
      Every call now fails. But a tool reports its failure inside a normal 200 reply, so the ingress counts a
      success.

  - id: over
    find: { end: true }
    read: { failed: sum.failed, errors: sum.refused }
    caption: >-
      The backend is back, so calls work again. Before that, the clients saw {failed, number} calls fail.
      The ingress counted {errors, plural, =0 {no errors} one {#
      error} other {# errors}}.
