import type { ReactNode } from 'react';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { SchemaForm } from './schema-form';

interface QuestionProps {
  question: { message: string; schema: JsonObject };
  draftName?: string;
  onAnswer(answer: { action: 'accept'; content: JsonObject } | { action: 'decline' }): void;
}

/** A question that the server has put to the user in the middle of a call. */
export function Question({ question: { message, schema }, draftName, onAnswer }: QuestionProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="The server asks"
      className="space-y-2 rounded-lg border border-third bg-panel p-3"
    >
      <p className="text-ui font-semibold text-third">The server asks</p>
      <p className="font-serif text-note/5.5 [overflow-wrap:anywhere] whitespace-pre-line">{message}</p>
      <SchemaForm
        key={message}
        schema={schema}
        draftName={draftName}
        action="Accept"
        onSend={(content) => onAnswer({ action: 'accept', content })}
      >
        <button type="button" className="btn" onClick={() => onAnswer({ action: 'decline' })}>
          Decline
        </button>
      </SchemaForm>
    </div>
  );
}
