import type { ReactNode } from 'react';
import { RichText } from '../ui/rich-text';
import type { Check } from './deck';

interface CheckProps {
  check: Check;
}

/** A story's check, put to the room. */
export function Question({ check: { question, options } }: CheckProps): ReactNode {
  return (
    <>
      <p>
        <RichText text={question} />
      </p>
      <ol className="slide-options">
        {options.map((option) => (
          <li key={option}>
            <RichText text={option} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** Its answer, for the notes. */
export function Verdict({ check: { options, answer } }: CheckProps): ReactNode {
  return (
    <Answers>
      <p>
        The run says {String.fromCharCode('A'.charCodeAt(0) + answer)}:{' '}
        <RichText text={options[answer] ?? ''} />.
      </p>
    </Answers>
  );
}

export function Answers({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="slide-answers">
      <h2>Answers</h2>
      {children}
    </div>
  );
}
