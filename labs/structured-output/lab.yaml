title: Return data as well as text
summary: Add structured content to a result, so that a program can use it without parsing a sentence.
lesson: build-a-server
track: mcp-server
place: 4
text: |
  The app wants to draw a chart from your new `count_tickets` tool, but all it gets is “2 open, 1 closed”. A model can read that. A program would have to pick the numbers out, and would break if you changed the words.

  > Make `count_tickets` also return two numbers, `open` and `closed`, and describe them in a schema.

  A result can carry data, in `structuredContent`. An `outputSchema` describes that data, and the SDK checks that the two match:

  ```
  // Next to the description:
  outputSchema: z.object({
    degrees: z.number(),
  }),

  // Next to content, in the result:
  structuredContent: { degrees: 21 },
  ```

  Keep the text, because some apps show the model nothing else.
hints:
  - There are two comments in `count_tickets`. The schema goes at the first, and the data goes at the second.
  - The schema is a `z.object()` with two fields, `open` and `closed`. Each is a `z.number()`.
  - 'The function already has both numbers, so add `structuredContent: { open, closed }` to its result.'
moral: One result now serves two readers. The model reads `content`, and a program reads `structuredContent`.
