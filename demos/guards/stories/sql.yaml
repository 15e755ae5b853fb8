order: 5
title: SQL injection
question: The tool should only find published notices. Can a search topic change that?
knobs: { parameters: off, database: postgres }
script:
  - { at: 0, action: find, value: tides }
  - { at: 600, action: find, value: "' OR '1'='1" }
controls: []
more: [parameters, find]
views: [{ type: sequence, actors: [host, server, database] }, statements, inspector]
still: rows
steps:
  - id: honest
    find: { replyTo: tools/call }
    field: text
    caption: >-
      {served, select,
      true {The app searches for a normal topic, and finds a published notice: “{reply}”}
      other {The server refuses the call.}}

  - id: asks
    find: { method: tools/call, inFlight: true }
    field: arguments
    read: { topic: body.params.arguments.topic }
    caption: The next topic is `{topic}`. That’s a short string, so it fits the schema.

  - id: rows
    find: { replyTo: tools/call }
    field: text
    caption: >-
      {drafts, select,
      undefined {No SQL ran for this call.}
      0 {Postgres treats the whole text as the name of a topic, and finds
      {rows, plural, =0 {no rows} one {# row} other {# rows}}.}
      other {The quotes turned the topic into part of the SQL. Postgres returns
      {rows, plural, =0 {no rows} one {# row} other {# rows}}, including
      {drafts, plural, one {# unpublished notice} other {# unpublished notices}}.}}
