order: 2
title: A link in place of a file
question: A tool makes a long report. Does the model have to read it all?
revisions: ['2025-06-18', '2025-11-25', '2026-07-28']
script:
  - { at: 0, action: export }
  - { at: 1000, action: answer, value: { action: accept } }
controls: []
more: [reportAs, revision]
still: linked
steps:
  - id: linked
    find: { replyTo: { name: export_sales } }
    field: content
    caption: >-
      You ask for a year of sales. {reportAs, select,
      link {The tool sends a `resource_link`, which has the report’s URI but none of its rows.}
      other {The tool sends every row of the report.}}
      The reply is {messageBytes, number, bytes}.

  - id: told
    find: { from: model }
    caption: >-
      {reportAs, select,
      link {The model is given only the link, and the host offers you the file. Press Open, or press Next.}
      other {The model has to read the whole report, although you only wanted the file.}}

  - id: read
    find: { replyTo: resources/read }
    field: contents
    caption: The host fetches the file with `resources/read`. This reply is {messageBytes, number, bytes}, and none of it goes to the model.
