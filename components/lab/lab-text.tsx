import type { ReactNode } from 'react';
import type { TextBlock } from '@/lib/exercise/lab';
import { RichText } from '../ui/rich-text';

/** What a lab asks the learner to do. */
export function LabText({ text }: { text: TextBlock[] }): ReactNode {
  return (
    <div className="space-y-3 font-serif text-base/6.5">
      {text.map((block, index) =>
        'code' in block ? (
          <pre key={index} className="wire rounded-lg border bg-panel px-3 py-2">
            {block.code}
          </pre>
        ) : (
          <p key={index}>
            <RichText text={block.paragraph} />
          </p>
        ),
      )}
    </div>
  );
}
