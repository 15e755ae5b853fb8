order: 7
title: A backend that never answers
question: Slack accepts requests, but never answers them. What happens to `tools/list`?
script:
  - { at: 0, action: hang, value: 'on' }
  - { at: 0, action: list }
  - { at: 4800, action: hang, value: 'off' }
  - { at: 5000, action: list }
controls: []
more: [list, issues, hang, patienceMs]
views: [map, routes, inspector]
still: waiting
check:
  question: >-
    The proxy has just started, and Slack is hanging. The client asks for the list of tools. What does it get?
  options:
    - Nothing, until Slack is back
    - An error
    - The other backends’ tools, at once
    - The other backends’ tools, after a wait
  answer: hangingAnswer
steps:
  - id: waiting
    find: { to: proxy, replyTo: tools/list }
    caption: The proxy has asked all three backends for their tools. GitHub and Files answer, but Slack says nothing.

  - id: gave-up
    find: { mark: log, data: { outcome: timed out } }
    read: { waited: data.ms }
    caption: After {waited, number, ms}, the proxy’s timeout runs out, and it stops waiting for Slack.

  - id: partial
    find: { to: client, replyTo: tools/list }
    field: tools
    read: { tools: body.result.tools.length }
    caption: >-
      The client gets {tools, plural, =0 {no tools} one {# tool} other {# tools}} from the other two backends.
      Nothing tells it that some are missing.

  - id: back
    find: { mark: back }
    caption: Slack starts answering again.

  - id: whole
    find: { to: client, replyTo: tools/list }
    field: tools
    read: { tools: body.result.tools.length }
    caption: >-
      The next time the client asks, the proxy tries Slack again. Now the list has
      {tools, plural, =0 {no tools} one {# tool} other {# tools}}.
