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
            {/* A long line wraps under its own start, as it does in the editor. */}
            {block.code.split('\n').map((line, row) => {
              const indent = line.search(/[^ ]|$/) + 2;
              return (
                <span
                  key={row}
                  className="block"
                  style={{ paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` }}
                >
                  {`${line}\n`}
                </span>
              );
            })}
          </pre>
        ) : (
          <p key={index} className={block.task ? 'border-l-2 border-client pl-3' : undefined}>
            {block.task && <b className="font-sans text-sm font-semibold text-client">Your task: </b>}
            <RichText text={block.paragraph} />
          </p>
        ),
      )}
    </div>
  );
}
