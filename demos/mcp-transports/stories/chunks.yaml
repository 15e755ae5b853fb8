order: 8
title: A line arrives in pieces
question: The server writes one reply. What does the client read?
knobs: { chunks: large }
script:
  - { at: 0, action: call }
controls: [chunks]
views: [reads, sequence, inspector]
more: [call]
still: joined
steps:
  - id: call
    find: { stream: stdin, text: tools/call }
    caption: The client has sent a call, and it’s waiting to read the reply from the server’s stdout.

  - id: pieces
    find: { stream: stdout, inFlight: true }
    caption: >-
      The server writes the reply as one line. The pipe delivers that line in {chunkCount, plural, one {#
      chunk} other {# chunks}}.

  - id: joined
    find: { stream: stdout, text: "\n" }
    caption: >-
      {chunkCount, plural,
      one {This time the chunk happens to be a whole line. Code that expects whole lines in each chunk will fail when a longer reply comes.}
      other {None of the chunks is valid JSON. The client has to keep them until the newline comes, and parse the whole line.}}
