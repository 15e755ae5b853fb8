import type { Clock } from '@/lib/protocol/clock';
import type { Http } from '@/lib/protocol/http';
import { Poller } from '@/lib/protocol/polling/client';

interface Job {
  http: Http;
  clock: Clock;
  signal: AbortSignal;
  path: string;
  changed(): void;
}

function polling({ http, clock, signal, changed }: Job): Promise<unknown> {
  return new Poller({ http, clock, url: '/api/poll', onEvent: changed }).pollEvery(2000, signal);
}

export const CLIENTS = { polling };
