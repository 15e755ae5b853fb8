order: 3
title: 'Resources: the app decides'
question: Nobody asks for a file. How does one reach the model?
script:
  - { at: 0, action: browse }
  - { at: 400, action: open, value: docs/usage.md }
  - { at: 800, action: open, value: docs/missing.md }
controls: [open]
more: [browse, revision]
views: [{ type: sequence, actors: [host, server] }, inspector, context]
still: templates
steps:
  - id: first-page
    find: { replyTo: resources/list }
    field: nextCursor
    read: { count: body.result.resources.length }
    caption: >-
      The host asks what it can read, and gets {count, plural, =0 {no resources} one {# resource} other {# resources}}.
      The list comes in pages, and `nextCursor` means that there’s another page.

  - id: cursor
    find: { method: resources/list }
    field: cursor
    inspect: true
    caption: To get the next page, the host sends that value back unchanged. It’s called a cursor, and it works like a bookmark.

  - id: last-page
    find: { replyTo: resources/list }
    field: resources
    inspect: true
    read: { count: body.result.resources.length }
    caption: >-
      This page has {count, plural, =0 {no resources} one {# resource} other {# resources}}
      and no `nextCursor`, so it’s the last one.

  - id: templates
    find: { replyTo: resources/templates/list }
    field: uriTemplate
    inspect: true
    caption: The server also offers a template. That’s a URI with a gap in it, which the host fills in.

  - id: opened
    find: { mark: opened }
    caption: You open a file in your editor. This host has a rule that the model should see any open file.

  - id: read
    find: { replyTo: resources/read }
    field: contents
    inspect: true
    caption: The host puts the path into the template, reads that URI, and keeps the text for the model.

  - id: missing
    find: { replyTo: resources/read, outcome: error }
    field: code
    read: { code: body.error.code }
    caption: Next, the host asks for a file that doesn’t exist. The URI fits the template, but the server replies with error `{code}`.
