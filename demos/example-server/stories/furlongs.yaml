order: 8
title: A unit that you don’t support
question: What happens when the arguments are wrong?
script:
  - { at: 0, action: badUnit }
controls: []
more: [badUnit, revision]
views: [chat, sequence, inspector]
still: refused
check:
  question: A model asks your tool to convert miles to furlongs. Your function has no code to check for that. What happens?
  options:
    - The tool answers `NaN`
    - The server crashes
    - The SDK refuses the call
  answer: badUnitAnswer
steps:
  - use: asked

  - use: refused

  - id: exited
    find: { signal: exit }
    caption: Your server didn’t crash. It kept running until the app closed it.
