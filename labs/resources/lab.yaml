title: Let the app attach a ticket
summary: Offer each ticket as a resource, with a template for its URI.
lesson: primitives
track: mcp-server
place: 5
text: |
  You’d like to attach a ticket to a chat, as you would a file. That calls for a resource: something that the app can read, at an address called a URI.

  > Add the template `ticket://{id}`. Its text should give the ticket’s title and status.

  One template covers many URIs. `list: undefined` means that the server doesn’t list them all:

  ```
  server.registerResource(
    'greeting',
    new ResourceTemplate(
      'hello://{name}',
      { list: undefined },
    ),
    { mimeType: 'text/plain' },
    (uri, { name }) => {
      const text = `Hello, ${name}!`;
      return {
        contents: [{ uri: uri.href, text }],
      };
    },
  );
  ```

  The `id` arrives as a string, so use `Number(id)`. If there’s no such ticket, throw `new ResourceNotFoundError(uri.href)`.
completions:
  ResourceTemplate: A pattern for many URIs
  ResourceNotFoundError: The error for a URI with nothing at it
  uri.href: The URI that the app asked for, as a string
hints:
  - Copy the example to where the comment is. Change the pattern to `ticket://{id}`, and `{ name }` to `{ id }`.
  - Find the ticket with `tickets.find((each) => each.id === Number(id))`.
  - Check `if (!ticket)` and throw before you use `ticket.title` and `ticket.status`.
moral: The app read the ticket without asking the model. The model picks tools, but the app picks resources.
