import type { History } from '../history';
import { rpcMessages } from '../rpc-messages';

/** One JSON-RPC message a line. In valid JSON a line break can only be white space. */
export function toJsonl(history: History): string {
  return rpcMessages(history)
    .map(
      ({ text }) =>
        `${text
          .split(/[\r\n]+/)
          .map((line) => line.trim())
          .join('')}\n`,
    )
    .join('');
}
