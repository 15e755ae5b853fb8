order: 2
title: 'Prompts: you decide'
question: You pick a command from a menu. What does the server send back?
script:
  - { at: 0, action: menu }
  - { at: 300, action: suggest, value: src/ }
  - { at: 600, action: prompt, value: src/tides.ts }
controls: []
more: [suggest, prompt]
views: [sequence, watchedChat, inspector, context]
still: reviewed
check:
  question: You pick the command `/review_file` and give it a file. What does the server send back?
  options:
    - A review of the file
    - Messages that ask for a review
    - The name of a tool to call
  answer: promptReply
steps:
  - id: listed
    find: { call: The list of commands }
    caption: The host asks the server for its prompts, and shows them to you as commands.

  - id: suggested
    find: { replyTo: completion/complete }
    field: values
    read: { count: body.result.completion.values.length }
    caption: >-
      You start to type a path, and the server suggests
      {count, plural, =0 {no ways} one {# way} other {# ways}} to finish it.

  - id: picked
    find: { method: prompts/get }
    field: arguments
    caption: You pick a file, and the host sends `prompts/get`. The model hasn’t been involved yet.

  - id: messages
    find: { replyTo: prompts/get }
    field: messages
    read: { count: body.result.messages.length }
    caption: >-
      The server doesn’t write a review. It sends
      {count, plural, =0 {no messages} one {# message} other {# messages}}: a request for a review, and the file.

  - id: reviewed
    find: { call: The model’s review }
    caption: The host gives those messages to the model, and the model writes the review that you see.
