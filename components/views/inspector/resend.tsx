import { useState, type ReactNode } from 'react';
import { isTooLarge, TOO_LARGE } from '@/lib/protocol/limits';
import type { History, Message } from '@/lib/trace/history';
import { parseRequestText, wireText } from '@/lib/trace/http-text';
import { Editor } from '../../ui/editor';
import { useDraft } from '../use-draft';

export interface ResendProps {
  history: History;
  message: Message;
  /** Called when the reader starts to edit, so that playback does not move on to another message. */
  onEdit(): void;
  /** `raw` text goes down a pipe or socket as it stands. */
  onResend(text: string, via: [string, string], raw: boolean): void;
}

/** What the client last sent on this message's connection. */
function sentBefore({ exchanges, messages }: History, message: Message): Message | undefined {
  const request = exchanges.get(message.exchange)?.request;
  if (request && !request.head.headers.Upgrade) return request;
  const own = messages.filter(
    ({ exchange, order }) => exchange === message.exchange && order <= message.order,
  );
  return own.findLast(({ part, from }) => part === 'data' && from === own[0]?.from);
}

export default function Resend(props: ResendProps): ReactNode {
  const sent = sentBefore(props.history, props.message);
  if (!sent)
    return (
      <p className="px-4 font-serif text-[15px] text-quiet">
        Only a client’s message can be sent again. Select a request first.
      </p>
    );
  return <Draft key={sent.id} {...props} sent={sent} />;
}

/** Only an HTTP head must be sound: the body is sent as it stands. */
function Draft({ sent, onEdit, onResend }: ResendProps & { sent: Message }): ReactNode {
  const raw = sent.part === 'data';
  const original = wireText(sent).replaceAll('\r\n', '\n');
  const [text, setText] = useDraft(original, original);
  const [problem, setProblem] = useState<string>();

  function edit(value: string): void {
    setText(value);
    setProblem(undefined);
  }

  function send(): void {
    try {
      if (isTooLarge(text)) throw new Error(`${TOO_LARGE} It was not sent.`);
      if (!raw) parseRequestText(text);
      onResend(text, [sent.from, sent.to], raw);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  const hint =
    raw && sent.stream === 'stdin' && !text.endsWith('\n')
      ? 'With no line break at its end, the server will wait for the rest.'
      : 'Edit anything you like. It is sent exactly as you write it.';
  return (
    <div onFocus={onEdit} className="flex min-h-0 grow flex-col gap-2 px-4 pt-0.5 pb-3">
      <Editor
        label="Request to resend"
        value={text}
        onChange={edit}
        onSubmit={send}
        className="min-h-0 grow"
      />
      <div className="flex items-center gap-3">
        <button type="button" className="btn" data-tone="primary" onClick={send}>
          Resend
        </button>
        {problem ? (
          <p role="alert" className="text-xs text-fault">
            {problem}
          </p>
        ) : (
          <p className="text-xs text-quiet">{hint}</p>
        )}
      </div>
    </div>
  );
}
