order: 5
title: 'Sampling: the server asks the model'
question: The server has no model of its own. How does it get a summary written?
script:
  - { at: 0, action: summarise, value: README.md }
  - { at: 600, action: answer, value: { action: accept } }
  - { at: 1200, action: summarise, value: package.json }
  - { at: 1800, action: answer, value: { action: decline } }
controls: []
more: [summarise, revision]
views: [sequence, watchedChat, inspector, context, support]
still: consent
steps:
  - id: asked
    find: { anyOf: [{ method: sampling/createMessage }, { outcome: input-required }] }
    field: method
    caption: >-
      {era, select,
      modern {The host calls `summarise_file`. The tool has no model to write a summary, so it asks for yours with `sampling/createMessage`.}
      other {The server keeps the call waiting, and sends a request of its own: `sampling/createMessage`.}}

  - id: consent
    find: { call: Allow sampling }
    caption: The server wrote this text for your model to read, so the host shows it to you first.

  - id: written
    find: { from: model }
    caption: You approve, and the host runs its own model. The server doesn’t need an API key.

  - use: answered
    caption: >-
      {era, select,
      modern {The host sends the same call again. This time it includes the model’s summary, in `inputResponses`.}
      other {The host sends the model’s summary as a response, and the waiting call carries on.}}
    field: model

  - id: result
    find: { replyTo: { name: summarise_file } }
    field: content
    caption: The tool finishes, and its result includes what the model wrote.

  - id: denied
    find: { call: “No }
    caption: >-
      {era, select,
      modern {The next time, you deny the request. The server isn’t waiting for anything, so the host just drops the call.}
      other {The next time, you deny the request. The server is still waiting for an answer.}}

  - id: refused
    only: { era: legacy }
    find: { outcome: error }
    field: code
    caption: So the host answers with a JSON-RPC error, and the tool fails.
