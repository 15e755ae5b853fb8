title: Don’t trust the model’s arguments
summary: Describe a tool’s arguments with Zod, and let the SDK refuse the calls that don’t fit.
lesson: build-a-server
track: mcp-server
place: 2
text: |
  Your tracker has a new tool, `create_ticket`. The model just used it to file an `urgent` ticket, but your team has no such priority.

  > Change the tool’s schema so that `title` must be a string that isn’t empty, and `priority` must be `low` or `high`.

  A tool’s `inputSchema` tells the model what to send. The SDK also checks each call against that schema before your function runs. You write the schema with a library called Zod:

  ```
  inputSchema: z.object({
    name: z.string().min(1),
    size: z.enum(['small', 'big']),
  }),
  ```

  Your schema uses `z.any()`, which lets anything through.
hints:
  - Only the two lines with `z.any()` need to change. The function can stay as it is.
  - '`z.enum([…])` accepts only the strings in its list. Use it for `priority`.'
  - '`z.string()` accepts an empty string too. Add `.min(1)` to require at least one character.'
moral: Your function never saw the bad call. The SDK’s error listed the allowed values, so the model could fix its call and try again.
