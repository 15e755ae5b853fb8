import type { ReactNode } from 'react';
import { shorten } from '@/lib/trace/describe';
import type { History, Message } from '@/lib/trace/history';
import { toCurl, wireText } from '@/lib/trace/http-text';
import { sizeOf } from '@/lib/trace/measures';
import { formatBytes, formatMs } from '@/lib/trace/units';
import { CopyButton } from '../../ui/copy-button';

const MAX_CHARS = 50_000;

/** The `wirewalk` command serves these endpoints: on this port, if the page came from this machine. */
function commandOrigin(): string {
  return ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname)
    ? location.origin
    : 'http://127.0.0.1:3000';
}

export default function Raw({ history, message }: { history: History; message: Message }): ReactNode {
  const request = history.exchanges.get(message.exchange)?.request;
  return (
    <>
      <pre
        role="group"
        aria-label="Raw message"
        tabIndex={0}
        className="wire min-h-0 grow overflow-y-auto px-4 -outline-offset-2"
      >
        {message.part === 'close'
          ? 'No HTTP is sent: the connection underneath is closed.'
          : shorten(wireText(message), MAX_CHARS)}
      </pre>
      <div className="mx-4 mt-2 flex flex-wrap gap-2 border-t py-3">
        {request && (
          <CopyButton
            key={request.id}
            label="Copy as curl"
            text={() => toCurl(request.head, request.text, commandOrigin())}
          />
        )}
        <p className="w-full text-xs text-quiet">
          {formatBytes(sizeOf(message))}, sent at {formatMs(message.at)}. An HTTP stack would add{' '}
          <code>Host</code>, lengths and framing.
        </p>
      </div>
    </>
  );
}
