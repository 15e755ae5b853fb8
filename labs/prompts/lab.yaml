title: Add a slash command
summary: Save a request that you keep typing as a prompt, with an argument.
lesson: primitives
track: mcp-server
place: 6
text: |
  Every Friday, you paste the open tickets into a chat and ask for a status update. A prompt can write that message for you.

  > Add a prompt called `status_update`, with a `title` and one argument, `audience`. Its message should ask for an update for that audience, and list the title of each open ticket.

  Apps usually show prompts as slash commands. This example adds `/explain`:

  ```
  server.registerPrompt(
    'explain',
    {
      title: 'Explain a topic',
      argsSchema: z.object({
        topic: z.string(),
      }),
    },
    ({ topic }) => {
      const text = `Explain ${topic}.`;
      return {
        messages: [{
          role: 'user',
          content: { type: 'text', text },
        }],
      };
    },
  );
  ```
completions:
  argsSchema: The arguments that a prompt takes
hints:
  - Copy the example to where the comment is. Change its name to `status_update`, and each `topic` to `audience`.
  - '`list_tickets`, at the end of the file, already turns the open tickets into text. You can copy those lines.'
  - Put both parts in `text`, such as “Write an update for”, then the audience, then the list.
moral: Your server never ran a model. It only wrote a message, and the app passed that message to its own model.
