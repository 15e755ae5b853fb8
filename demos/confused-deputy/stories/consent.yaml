order: 2
title: The server asks about each app
question: The attacker sends the same link. What stops it this time?
knobs: { consent: on }
script:
  - { at: 0, action: attack }
  - { at: 600, action: answer, value: { action: accept } }
  - { at: 1200, action: answer, value: { action: decline } }
controls: []
more: [attack]
still: asked
steps:
  - use: lure

  - id: asked
    find: { from: server, to: browser, status: 200 }
    caption: You’ve never approved this app, so the MCP server names it and asks you first.

  - id: outcome
    find: { end: true }
    caption: >-
      {codeStolen, select,
      true {The sign-in went ahead, so the attacker got a code.}
      other {You press Deny. Your browser never reaches the notes service, so there’s no code to steal.}}
