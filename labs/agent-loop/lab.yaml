title: Write the loop inside every agent
summary: Call the tools that a model asks for, and give it the results until it has an answer.
lesson: architecture
track: mcp-client
place: 2
text: |
  The user asks a question and gets no answer. The model asked for a tool, but a model can’t call tools. Your app has to do that.

  > Call each tool that the model asks for, until the model has an answer.

  Our model is a scripted stand-in that matches words. Its reply has either an `answer` or a tool to `use`. Call that tool with `client.callTool(reply.use)`.

  Like a real model, it remembers nothing. Add each result to `turns`, and ask again:

  ```
  turns.push({
    role: 'tool',
    text: result.content[0].text,
    failed: result.isError,
  });
  ```

  When the model answers, return its answer. A model can get stuck, so after 10 tool calls, return a message that says you gave up.
hints:
  - Where the comment is, add `const result = await client.callTool(reply.use);`, and then the example’s `turns.push`.
  - Put everything from `const reply` onwards in a loop. Keep `turns` outside it, so that the results add up.
  - '`for (let round = 0; round < 10; round++)` also stops a model that is stuck. After the loop, return an apology.'
moral: That loop is what makes an app an agent. The model only asks, and your code calls the tool. So this is also where a real app asks the user for permission.
