# The README's picture. To draw it again, run: npx vitest run cli/story/readme.test.ts --update
title: Calling tools on the example server
actors: { server: Converter }
steps:
  - send: { method: tools/list }
    caption: The server lists its tools.
  - send:
      method: tools/call
      params: { name: convert_length, arguments: { value: 5, from: mile, to: kilometre } }
    read: { length: body.result.content.0.text }
    caption: The client asks for 5 miles in kilometres, and gets `{length}`.
  - send: { method: tools/call, params: { name: countdown, arguments: { seconds: 10 } } }
    until: { method: notifications/progress }
    caption: A slow tool reports its progress.
  - cancel: true
    caption: The user gives up, so the client cancels the call.
