title: Ask before you delete
summary: Have a tool ask the user a question, and act on the answer.
lesson: primitives
track: mcp-server
place: 9
text: |
  Someone asks the assistant to tidy up, and it uses your new `delete_ticket` tool on a ticket that they still need.

  > Ask the user before you delete, and put the ticket’s title in the question.

  A tool can return a question in place of a result. This is called elicitation. The app shows a form, and then calls your tool again with the answer:

  ```
  const answer =
    ctx.mcpReq.inputResponses?.sure;
  if (!answer) {
    const sure = inputRequired.elicit({
      message: 'Are you sure?',
      requestedSchema: z.object({
        confirm: z.boolean(),
      }),
    });
    return inputRequired({
      inputRequests: { sure },
    });
  }
  ```

  Delete the ticket only if `answer.action` is `'accept'` and `answer.content.confirm` is `true`.

  The user may also decline, or close the form. Without a yes, return text that says you kept the ticket.
completions:
  inputRequired: A result that asks for input
  inputRequired.elicit: A form, with a message and a requestedSchema
  ctx.mcpReq.inputResponses: The user’s answers, on the second call
hints:
  - Copy the example to where the comment is, and put `ticket.title` in the message. Run it, and look for the second call in the diagram.
  - On the second call, `answer` exists even if the user declined. So you need another `if` before the ticket is deleted.
  - "The user agreed if `answer.action === 'accept' && answer.content.confirm`. If not, return `{ content: [{ type: 'text', text: 'Kept the ticket.' }] }`."
moral: Your tool ran twice, so it had to change nothing until it had the answer. An app that can’t show forms gets an error, and the ticket stays. You can download your tracker now, and connect it to a real assistant.
