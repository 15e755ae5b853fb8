done:
  find: { end: true }
  caption: >-
    {hostSawKey, select,
    true {The key passed through the host. It could now end up in the host’s logs, or be shown to the model.}
    other {The tool’s result reached the host and the model. No key ever reached either of them.}}
