import { App } from '@modelcontextprotocol/ext-apps';
import type { Row, Screen } from './screen';

/** Things that the app can try, by their wording. Each one resolves if it worked. */
type Attempts = Record<string, () => unknown>;

/** An app that tries what it may not do, and shows each error as it came. `inBrowser` needs a real frame. */
export function createNosyApp(draw: (screen: Screen) => void, inBrowser: Attempts = {}): App {
  const app = new App({ name: 'nosy-app', version: '1.0.0' }, {}, { autoResize: false });

  function rowFor(id: string, text: string, attempt: () => unknown): Row {
    async function onClick(): Promise<void> {
      try {
        await attempt();
        draw({ rows, status: 'It worked.' });
      } catch (error) {
        draw({ rows, status: String(error), failed: true });
      }
    }
    return { id, text, button: 'Try', onClick };
  }

  const rows = [
    // These send no message, so they have no id and are no part of a run.
    ...Object.entries(inBrowser).map(([text, attempt]) => rowFor('', text, attempt)),
    rowFor('delete', 'Delete all tickets', () => app.callServerTool({ name: 'delete_tickets' })),
  ];
  app.ontoolresult = () => draw({ rows, status: 'Press a button to see what happens.' });
  app.onteardown = () => ({});
  return app;
}
