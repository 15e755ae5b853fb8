import type { Run } from '@/lib/sim/run';
import type { Session } from './session';

const PREFIX = '#run=';

/** Opens the share link in the page's address, now and whenever that changes. It returns a way to stop. */
export function followLink(session: Session): () => void {
  let linked: Run | undefined;
  async function openLink(): Promise<void> {
    if (!location.hash.startsWith(PREFIX)) return;
    linked = undefined;
    await session.openLink(location.hash.slice(PREFIX.length));
    linked = session.getState().recording.run;
  }
  // Once the reader has moved on from a shared run, the address must not go on naming it.
  const stop = session.subscribe(() => {
    if (!linked || session.getState().recording.run === linked) return;
    linked = undefined;
    history.replaceState(null, '', location.pathname + location.search);
  });
  void openLink();
  addEventListener('hashchange', openLink);
  return () => {
    stop();
    removeEventListener('hashchange', openLink);
  };
}
