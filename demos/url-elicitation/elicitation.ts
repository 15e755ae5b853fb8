import type { Http } from '@/lib/protocol/http';
import type { InputHandler } from '@/lib/protocol/mcp/client/link';
import type { Dialog, DialogAnswer, World } from '@/lib/sim/demo';
import { OWNER_COOKIE, PARCELS } from '@/servers/primitives/parcel-server';
import { sleep } from '@/lib/protocol/clock';
import { createTab } from '../parts/clients/tab';
import type { User } from '../parts/clients/user';

/** Names a text that the table of who saw what looks for. */
export const FACT_MARK = 'fact';
export const KEY_LABEL = 'Your API key';

/** How long the user reads the last page before closing the tab. */
const READING_MS = 300;

/** How the host answers `elicitation/create`. For a link, it hands the URL to the browser and learns nothing more. */
export function createElicitation(world: World, user: User, page: Http): InputHandler {
  /** `onWire` gives the key as it will be written in a message. */
  async function askForKey(dialog: Dialog, onWire = (key: string): string => key): Promise<DialogAnswer> {
    const answer = await user.ask(dialog);
    const key = answer.content?.value;
    if (typeof key === 'string') world.mark('host', FACT_MARK, { label: KEY_LABEL, text: onWire(key) });
    return answer;
  }
  const tab = createTab(
    world,
    { [PARCELS]: { actor: 'server', serve: page, cookie: OWNER_COOKIE } },
    (dialog) => askForKey(dialog, (key) => String(new URLSearchParams({ '': key })).slice(1)),
  );

  return async ({ mode, message, url, requestedSchema }) => {
    const title = 'The parcel server asks';
    if (mode !== 'url')
      return {
        ...(await askForKey({
          title,
          text: String(message),
          schema: requestedSchema as Dialog['schema'],
          buttons: ['Send', 'Decline'],
        })),
      };

    // A host must show the whole URL, and must not load it before the user agrees.
    const { action } = await user.ask({
      title,
      text: `${message}\n\`${url}\``,
      buttons: ['Open the page', 'Decline'],
    });
    if (action !== 'accept') return { action };
    await world.network.call(
      'host',
      'browser',
      'Open a browser tab',
      url,
      () => null,
      () => 'The tab is open',
    );
    await tab.open(new URL(String(url)));
    await sleep(world.clock, READING_MS);
    tab.close();
    const back = await user.ask({
      title: 'Have you finished?',
      text: 'This app can’t see that page.',
      buttons: ['Continue', 'Cancel'],
    });
    return { action: back.action === 'accept' ? 'accept' : 'cancel' };
  };
}
