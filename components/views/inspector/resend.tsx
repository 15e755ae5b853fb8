import { useState, type ReactNode } from 'react';
import { isTooLarge, TOO_LARGE } from '@/lib/protocol/limits';
import type { History, Message } from '@/lib/trace/history';
import { parseRequestText, wireText } from '@/lib/trace/http-text';
import { Editor } from '../../ui/editor';

interface ResendProps {
  history: History;
  message: Message;
  drafts: ReadonlyMap<string, string>;
  onDraft(original: string, text: string): void;
  onResend(text: string, via: [string, string]): void;
}

/** Edits the request that the message belongs to. Only the head must be sound: the body is sent as it stands. */
export default function Resend({ history, message, drafts, onDraft, onResend }: ResendProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const request = history.exchanges.get(message.exchange)?.request;
  if (!request) return null;
  const original = wireText(request).replaceAll('\r\n', '\n');
  const text = drafts.get(original) ?? original;

  const send = (): void => {
    try {
      if (isTooLarge(text)) throw new Error(`${TOO_LARGE} It was not sent.`);
      parseRequestText(text);
      onResend(text, [request.from, request.to]);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };

  return (
    <div className="flex min-h-0 grow flex-col gap-2 px-4 pt-0.5 pb-3">
      <Editor
        label="Request to resend"
        value={text}
        onChange={(value) => onDraft(original, value)}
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
          <p className="text-xs text-quiet">Change anything. It is sent as written.</p>
        )}
      </div>
    </div>
  );
}
