order: 3
title: A task asks a question
question: Half-way through a deploy, the server needs your approval. How can it ask?
script:
  - { at: 0, action: deploy }
  - { at: 4000, action: answer, value: { action: accept } }
controls: []
more: [deploy, stop]
still: asked
steps:
  - id: started
    use: started
    caption: You ask for a deploy. The server starts a task, and builds the site.

  - id: asked
    find: { replyTo: tasks/get, json: { result: { status: input_required } } }
    field: inputRequests
    caption: This poll says `input_required`, and carries a question. The app shows it to you while the job waits.

  - id: answered
    find: { method: tasks/update }
    field: inputResponses
    caption: The app sends your answer with `tasks/update`. It doesn’t call the tool again.

  - id: finished
    find: { mark: finished }
    caption: The job goes on from where it was waiting, so the site is built only once.

  - id: collected
    use: collected
