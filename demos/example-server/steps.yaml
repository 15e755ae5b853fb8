discovered:
  find: { replyTo: server/discover }
  only: { era: modern }
  field: capabilities
  caption: The app asks what your server supports. The SDK answers for you, and says that the server has tools.

initialized:
  find: { replyTo: initialize }
  only: { era: legacy }
  field: protocolVersion
  caption: This app uses an older version of MCP, which starts with `initialize`. The SDK answers that for you too.

listed:
  find: { replyTo: tools/list }
  field: inputSchema
  read: { tools: body.result.tools.length }
  caption: >-
    The app asks for your tools. The SDK replies with
    {tools, plural, =0 {an empty list} one {the tool} other {the # tools}} that you registered.

converted:
  find: { replyTo: tools/call }
  field: content
  read: { answer: body.result.content.0.text }
  caption: The app calls your tool. Your function runs, and its answer is `{answer}`.

reporting:
  find: { method: notifications/progress }
  field: progress
  caption: A slow call has just started, and the server is about to be stopped.

asked:
  find: { method: tools/call, name: convert_length }
  field: arguments
  read: { unit: body.params.arguments.to }
  caption: The app calls the tool with the unit `{unit}`, which the length converter doesn’t know.

refused:
  find: { outcome: tool-error }
  field: isError
  caption: The SDK refuses the call before your function runs. Its reply lists the units that would work.
