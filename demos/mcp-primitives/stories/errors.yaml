order: 4
title: A tool error and a protocol error
question: The model makes two mistakes. Which one can it fix?
knobs: { consent: never }
script:
  - { at: 0, action: ask, value: Read tides.ts }
  - { at: 600, action: ask, value: Delete README.md }
controls: []
views: [{ type: sequence, actors: [model, host, server] }, chat, inspector, context]
still: protocol-error
steps:
  - id: guessed
    find: { call: “Please run read_file }
    field: arguments
    caption: You ask the model to read a file. It doesn’t know the full path, so it guesses.

  - id: tool-error
    find: { replyTo: { name: read_file }, outcome: tool-error }
    field: isError
    caption: The guess is wrong, so the server sends a tool error. That’s a result with `isError`, and it suggests the right path.

  - id: mended
    find: { call: “Please run read_file }
    field: arguments
    caption: The host passes that result on. The model reads the hint, and fixes the path.

  - id: worked
    find: { replyTo: { name: read_file } }
    field: content
    caption: The second try works, and you didn’t have to do anything.

  - id: invented
    find: { call: “Please run delete_file }
    field: name
    caption: Next you ask it to delete a file. There’s no tool for that, so the model invents one.

  - id: protocol-error
    find: { replyTo: { name: delete_file } }
    field: code
    read: { code: body.error.code }
    caption: No tool ran, so there’s no result. The server sends a protocol error, code `{code}`, and this host gives up.
