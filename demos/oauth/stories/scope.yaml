order: 7
title: Asking for more access
question: The token only allows reading. What happens when the app tries to write?
script:
  - { at: 0, action: skip }
  - { at: 1100, action: write }
  - { at: 1800, action: answer, value: { action: accept } }
controls: []
more: [write, role]
views: [browser, sequence, token, inspector]
still: consent
steps:
  - id: forbidden
    find: { status: 403 }
    field: WWW-Authenticate
    caption: The app tries to write a file, but its token only allows reading. The server answers 403, and names the scopes needed.

  - use: consent
    caption: The app asks you again. This time it asks for the scope that it had, plus the one that was missing.

  - id: token
    find: { responseTo: { url: /token } }
    field: scope
    read: { scope: body.scope }
    caption: >-
      You allow both. You have the {role} role, so the new token’s scopes are `{scope}`.

  - id: outcome
    find: { responseTo: { url: /mcp } }
    read: { status: head.status }
    caption: >-
      {status, select,
      200 {The app repeats the call with the new token, and the server writes the file.}
      other {The server refuses again. Asking you a second time wouldn’t help, so the app gives up.}}
