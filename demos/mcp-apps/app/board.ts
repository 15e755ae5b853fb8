import type { CallToolResult } from '@modelcontextprotocol/client';
import { App } from '@modelcontextprotocol/ext-apps';
import type { Ticket } from '../server';
import type { Screen } from './screen';

/** A list of tickets, each with a button that closes or reopens it. */
export function createBoard(draw: (screen: Screen) => void): App {
  let tickets: Ticket[] = [];

  function show(status: string, failed = false): void {
    const rows = tickets.map(({ id, title, open }) => ({
      id: `ticket-${id}`,
      text: `#${id} ${title}`,
      button: open ? 'Close' : 'Reopen',
      done: !open,
      onClick() {
        show('Saving…');
        return setOpen(id, !open).catch(({ message }: Error) => show(message, true));
      },
    }));
    draw({ rows, status, failed });
  }

  function showResult({ structuredContent, isError }: CallToolResult): void {
    if (isError) return show('The server couldn’t do that.', true);
    ({ tickets } = structuredContent as { tickets: Ticket[] });
    show(`${tickets.filter(({ open }) => open).length} of ${tickets.length} open`);
  }

  // #region board
  const app = new App({ name: 'ticket-board', version: '1.0.0' }, {}, { autoResize: false });

  // The host sends the result of the call that opened the app.
  app.ontoolresult = showResult;

  // A ticket's button runs this.
  async function setOpen(id: number, open: boolean): Promise<void> {
    const result = await app.callServerTool({ name: 'update_ticket', arguments: { id, open } });
    showResult(result);
    await app.updateModelContext({ content: result.content });
  }
  // #endregion

  app.onteardown = () => ({});
  return app;
}
