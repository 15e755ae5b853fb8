order: 3
title: The wrong way, with a form
question: Who sees the key if the server asks for it in a form?
knobs: { asksBy: form }
script:
  - { at: 0, action: track }
  - { at: 1000, action: answer, value: { action: accept, content: { value: made-up-key-7391 } } }
controls: []
more: [track, revision]
views: [sightings, screen, inspector]
still: done
steps:
  - id: asked
    find: { anyOf: [{ method: elicitation/create }, { outcome: input-required }] }
    caption: >-
      {asksBy, select,
      form {This server breaks the rule, and asks for your key in a form. Make up a key, or press Next.}
      other {This server keeps the rule, and sends you a link.}}

  - use: done
