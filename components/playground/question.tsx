import type { ReactNode } from 'react';
import type { Answer } from '@/lib/exercise/playground';
import type { Session } from '@/lib/exercise/read-playground';
import { SchemaForm } from '../calls/schema-form';

interface QuestionProps {
  question: NonNullable<Session['question']>;
  onAnswer(answer: Answer): void;
}

/** A question that the server has put to the user in the middle of a call. */
export function Question({ question: { message, schema }, onAnswer }: QuestionProps): ReactNode {
  return (
    <div role="group" aria-label="The server asks" className="space-y-2 rounded-lg border border-third p-3">
      <p className="text-ui font-semibold text-third">The server asks</p>
      <p className="font-serif text-note/5.5 [overflow-wrap:anywhere] whitespace-pre-line">{message}</p>
      <SchemaForm
        key={message}
        schema={schema}
        action="Accept"
        onSend={(content) => onAnswer({ question: message, action: 'accept', content })}
      >
        <button
          type="button"
          className="btn"
          onClick={() => onAnswer({ question: message, action: 'decline' })}
        >
          Decline
        </button>
      </SchemaForm>
    </div>
  );
}
