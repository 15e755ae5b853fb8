import { expose } from 'comlink';
import { LiveLog, type Progress } from '@/lib/diagnose/live/live-log';
import { UPDATES_PATH, type Update } from '@/lib/diagnose/live/messages';
import { askCommand, type Absence } from './ask-command';

/** A log that fetches its own updates, so that the page's thread never sees the traffic that it does not draw. */
export class PollingLog extends LiveLog {
  async next(token: string): Promise<Progress | Absence> {
    const { recording, version, entryCount } = this.position;
    const query = `recording=${recording}&version=${version}&entryCount=${entryCount}`;
    let update: Update;
    try {
      const response = await askCommand(token, `${UPDATES_PATH}?${query}`);
      if (response.status === 401) return 'wrong-token';
      // Some static hosts answer every path with a page.
      if (!response.ok || !response.headers.get('Content-Type')?.includes('json')) return 'no-command';
      update = (await response.json()) as Update;
    } catch {
      return 'ended';
    }
    return this.take(update);
  }
}

expose(new PollingLog());
