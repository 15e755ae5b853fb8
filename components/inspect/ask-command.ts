import { tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { href } from '../ui/href';

/** Why the page has no command to talk to. */
export type Absence = 'no-command' | 'wrong-token' | 'ended';

export const ENDED =
  'wirewalk inspect has ended, so nothing can be sent. You can still read the traffic and save a story. To carry on, run the command again and open its new URL.';

/** Sends a request to the `wirewalk inspect` that serves this page. With a body, it is a POST. */
export function askCommand(token: string, path: string, body?: unknown): Promise<Response> {
  return fetch(href(path), {
    headers: { Authorization: `Bearer ${token}` },
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
  });
}

export async function refusalIn(response: Response): Promise<string> {
  const { error } = fieldsOf(tryParse(await response.text()));
  return typeof error === 'string' ? error : `The command answered ${response.status}.`;
}
