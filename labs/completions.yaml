# What the editor offers in more than one lab. A lab gets `always`, and any other group if any of its files has the group's name in it.
feed.js:
  feed.subscribe: Calls your function with each new event
  feed.since: The events that came after an id
'export default {':
  request.method: The HTTP method, such as GET
  request.url: The whole URL, as a string
  request.headers.get: The value of a header, or null
  request.json: Reads the body as JSON
  request.text: Reads the body as text
  request.signal: Aborts when the client hangs up
  Response: Takes a body, and { status, headers }
  Response.json: A response whose body is JSON
  URL: Splits a URL into pathname and searchParams
ReadableStream:
  ReadableStream: A body that is sent piece by piece
  TextEncoderStream: Turns a stream of text into bytes
  TextDecoderStream: Turns a stream of bytes into text
await fetch:
  fetch: Sends a request, and resolves with its response
  response.ok: Whether the status is from 200 to 299
  response.status: The status, such as 200
  response.headers.get: The value of a header, or null
  response.json: Reads the body as JSON
  response.text: Reads the body as text
always:
  console.log: Prints to the console, and marks the timeline
  JSON.parse: Turns JSON text into a value
  JSON.stringify: Turns a value into JSON text
  setTimeout: Calls a function once, after some milliseconds
  setInterval: Calls a function again and again
  clearTimeout: Cancels a timeout
  clearInterval: Stops an interval
'@modelcontextprotocol/server':
  server.registerTool: Takes a name, a description and a function
  server.registerResource: Takes a name, a URI, details and a function
  server.registerPrompt: Takes a name, a description and a function
  description: Tells the model when to use this
  inputSchema: The arguments that a tool takes
zod:
  z.object: An object with these fields
  z.string: A string
  z.number: A number
  z.int: A whole number
  z.boolean: True or false
  z.enum: One of these strings
  z.array: A list of these
connect.js:
  client.listTools: Asks the server for its tools, and resolves with { tools }
  client.callTool: Takes { name, arguments }, and resolves with the result
  result.content: The blocks of a result, such as { type, text }
  result.isError: True if the tool failed
