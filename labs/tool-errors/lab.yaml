title: Tell the model when a tool fails
summary: Report a failure as a tool error, in words that help the model to recover.
lesson: build-a-server
track: mcp-server
place: 3
text: |
  Someone mistypes a ticket’s id. There’s no ticket 70, but your new `close_ticket` tool says that it closed it. A schema can’t catch this, because 70 is a valid number.

  > Make `close_ticket` fail if the ticket doesn’t exist, or is already closed.

  A tool that fails should send a result with `isError: true`. If your function throws, the SDK sends that result for you:

  ```
  if (!user) {
    throw new Error(
      `No user ${id}. Try list_users.`,
    );
  }
  ```

  The model reads your message, so make it useful. Put the ticket’s id in each message.

  If the ticket doesn’t exist, suggest `list_tickets`. If its `status` is already `closed`, say so.
hints:
  - '`tickets.find()` returns `undefined` when nothing matches, so start with `if (!ticket)`.'
  - Add a second check, `if (ticket.status === 'closed')`. It must come after the first check, and before the line that closes the ticket.
  - 'Use backticks around the message, so that `${id}` becomes the number.'
moral: A tool error is an ordinary result that the model reads. Say what went wrong and what to try next, as you would to a colleague.
