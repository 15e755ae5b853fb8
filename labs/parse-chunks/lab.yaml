title: Read a stream that arrives in pieces
summary: Parse server-sent events from fetch, wherever the network splits them.
lesson: sse
track: streams
place: 5
text: |
  `EventSource` can’t send an `Authorization` header, so you read this stream with `fetch`. Your code treats each chunk as one event. That worked on your laptop, but a real network can split the stream at any byte, or join several events together.

  > Call `handle` once for each whole event, wherever the chunks end.

  Collect the text in a buffer. As soon as the buffer has a blank line (`\n\n`), pass the text before it to `handle`. Keep the rest for the next chunk.

  A chunk can even end inside a character. `é` is two bytes, shown in the diagram as `\xC3` and `\xA9`. Use one decoder for the whole stream, and tell it that more is coming:

  ```
  decoder.decode(bytes, { stream: true })
  ```
hints:
  - Declare `let buffer = ''` and the decoder before the loop. Inside the loop, add each chunk’s text to the buffer.
  - '`buffer.split(''\n\n'')` gives you every finished event. Its last item is the unfinished one, which may be empty.'
  - After `const blocks = buffer.split('\n\n')`, set `buffer = blocks.pop()`. Then call `handle` for each block that’s left.
moral: Chunks belong to the network, and events belong to the format. In your own app, `eventsource-parser` from npm does this, and also handles `\r\n` line endings.
completions:
  TextDecoder: Turns bytes into text
  decoder.decode: Takes bytes, and { stream }
