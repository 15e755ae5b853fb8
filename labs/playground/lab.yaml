title: Playground
summary: Write any MCP or HTTP server in your browser, call it, and break the network under it.
lesson: build-a-server
text: |
  Call the server, then change its code and press Run. You can also write an HTTP server here, with `export default { fetch }`.
completions:
  ctx.mcpReq.notify: Sends a notification, such as progress
  ctx.mcpReq.signal: Aborts when the call is cancelled
  ctx.mcpReq.inputResponses: The user’s answers to your questions
  inputRequired: Ends a call by asking the user a question
  request.method: The HTTP method, such as GET
  request.url: The whole URL, as a string
  request.json: Reads the body as JSON
  Response.json: A response whose body is JSON
