import { onTestFinished } from 'vitest';
import { LiveLog, type Spot } from '@/lib/diagnose/live/live-log';
import {
  ACTIONS_PATH,
  UPDATES_PATH,
  withCalls,
  type Action,
  type Call,
  type Question,
  type Session,
  type Update,
} from '@/lib/diagnose/live/messages';
import type { Offer } from '@/lib/trace/offers';
import { startInspect } from './inspect';

/** Starts `wirewalk inspect`, and stands in for its page. */
export async function inspected(...args: string[]) {
  const command = await startInspect(...args);
  onTestFinished(() => command.stop());
  const token = new URL(command.url).searchParams.get('token');
  const headers = { Authorization: `Bearer ${token}` };
  const log = new LiveLog();
  let received = '';

  async function poll() {
    const query = new URLSearchParams(Object.entries(log.position).map(([key, value]) => [key, `${value}`]));
    const text = await (await fetch(new URL(`${UPDATES_PATH}?${query}`, command.url), { headers })).text();
    const update = JSON.parse(text) as Update;
    const { session = page.session, offers = page.offers, questions = page.questions } = update;
    received += text;
    log.take(update);
    Object.assign(page, { session: { problem: undefined, ...session }, offers, questions });
    page.calls = withCalls(page.calls, update.calls);
  }

  const page = {
    ...command,
    token,
    log,
    session: {} as Session,
    offers: [] as Offer[],
    questions: [] as Question[],
    calls: [] as Call[],
    /** Every byte that the page was sent. */
    received: () => received,
    wire: () => JSON.stringify(log.trace.entries),
    textAt: (spot: Spot | undefined) =>
      log.trace.entries.flatMap((entry) =>
        entry.type === 'sent' && entry.id === spot?.packet ? entry.text : [],
      )[0],
    act: (action: Action) =>
      fetch(new URL(ACTIONS_PATH, command.url), { method: 'POST', headers, body: JSON.stringify(action) }),
    async until(isDone: () => unknown) {
      while (!isDone()) await poll();
    },
    untilStatus: (status: Session['status']): Promise<void> =>
      page.until(() => page.session.status === status),
    async untilAnswered(): Promise<Call> {
      await page.until(() => page.calls[0].state !== 'running');
      return page.calls[0];
    },
    async startTool(name: string, values = {}): Promise<Response> {
      const before = page.calls[0]?.id;
      const response = await page.act({
        type: 'call',
        method: 'tools/call',
        params: { name, arguments: values },
      });
      if (response.ok) await page.until(() => page.calls[0]?.id !== before);
      return response;
    },
    async callTool(name: string, values = {}): Promise<Call> {
      await page.startTool(name, values);
      return page.untilAnswered();
    },
  };
  return page;
}
