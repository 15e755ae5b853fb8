title: Give an assistant its first tool
summary: Register a tool with the official SDK, and watch an assistant find it and call it.
lesson: build-a-server
track: mcp-server
place: 1
text: |
  Someone asks an assistant which tickets are open. It can’t see your team’s tracker, so it has no idea. A tool will fix that.

  > Add a tool called `list_tickets`. Its text should give the id and title of each open ticket in `tickets.js`.

  A tool has a name, a description and a function. The model reads the description to decide when to use the tool. Here’s an example:

  ```
  server.registerTool(
    'say_hello',
    { description: 'Say hello.' },
    () => {
      const text = 'Hello!';
      return {
        content: [{ type: 'text', text }],
      };
    },
  );
  ```
hints:
  - Copy the example to where the comment is, and change its name to `list_tickets`. Run it, and see what the assistant says.
  - Keep the open tickets with `tickets.filter((ticket) => ticket.status === 'open')`.
  - The text must be one string. Use `.map()` to make a line from each ticket’s `id` and `title`, and then `.join('\n')`.
moral: That is a whole MCP server. You wrote one function, and the SDK answered `tools/list` and `tools/call` for you.
