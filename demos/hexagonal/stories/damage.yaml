order: 6
title: When the store fails
question: A prompt’s file gets corrupted. What does the AI app get when it asks for that prompt?
script:
  - { at: 0, action: save, value: review }
  - { at: 600, action: damage }
  - { at: 800, action: get, value: review }
controls: []
more: [damage, save, get]
views: [{ type: sequence, actors: [host, http, core, files, disk] }, store, inspector]
still: asks
check:
  question: >-
    A prompt’s file gets cut short, so it’s no longer valid JSON. Then the AI app asks for that prompt.
    What comes back?
  options:
    - The part that’s left
    - A “no such prompt” error
    - An internal error
    - A result with `isError`
  answer: damageAnswer
steps:
  - use: stored
    find: [{ call: written }, { mark: stored }]
    caption: >-
      The AI app saves a prompt, and it ends up {store, select, memory {in a `Map`} files {in a JSON file on the disk} other {in Postgres}}.
      So far, everything works.

  - id: damaged
    find: { mark: damaged }
    anyOrder: true
    caption: Something outside the server damages the stored data.

  - id: asks
    find: { method: prompts/get, inFlight: true }
    caption: The AI app asks for the prompt that it saved.

  - id: fails
    find: { to: core, not: { from: http } }
    caption: >-
      {threw, select,
      true {The store can’t read the prompt, so it throws an exception. The core passes that on to the MCP adapter.}
      other {The store looks for the prompt, and gives the core `{call}`.}}

  - id: error
    find: { replyTo: prompts/get }
    field: code
    read: { code: body.error.code }
    caption: >-
      {code, select,
      undefined {The prompt was saved after the damage, so the AI app gets it.}
      other {The AI app gets error `{code}`. The error doesn’t reveal how or where prompts are stored.}}
