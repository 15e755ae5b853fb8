title: Call a server’s tools from your own app
summary: List and call tools with the official client, and notice when a tool fails.
lesson: mcp-in-action
track: mcp-client
place: 1
text: |
  Your chat app should offer each tool of an MCP server as a slash command. It connects, but the commands do nothing yet.

  > Finish `help`, which lists the tools, and `run`, which calls a tool.

  The official client has a method for each job:

  ```
  const { tools } =
    await client.listTools();

  const result = await client.callTool({
    name: 'read_ticket',
    arguments: { id: '#7' },
  });
  ```

  Make `help` return a string with each tool’s `name`.

  Make `run` call the tool and return its text. `result.content` is a list of blocks, so join the `text` of all of them.

  When a tool fails, `callTool` doesn’t throw. It sets `result.isError`. In that case, throw an `Error` with the text.
hints:
  - Start with `help`. `tools.map((tool) => tool.name).join('\n')` makes one string from the names.
  - 'In `run`, pass on what you were given: `client.callTool({ name, arguments: args })`.'
  - Get the text with `result.content.map((block) => block.text).join('\n')`. Before you return it, add `if (result.isError) throw new Error(text);`.
moral: Your code never names a tool, so it works with any MCP server. When a server gains a tool, your app gains a command.
