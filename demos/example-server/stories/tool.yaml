order: 7
title: Your tool, as the model sees it
question: What does the app learn about your tool?
script:
  - { at: 0, action: local }
controls: []
more: [local, revision]
views: [tool, inspector]
still: converted
steps:
  - use: listed
    caption: The app has asked the length converter for its tools. Here’s one of them. The model never sees the code, only this description.

  - id: called
    find: { method: tools/call }
    field: arguments
    caption: The app calls the tool with the form filled in. These values convert a marathon’s length from miles to kilometres.

  - use: converted
    caption: The SDK passes those values to your function, and sends back what your function returns.
