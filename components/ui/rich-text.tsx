import type { ReactNode } from 'react';

/** Text in which backticks mark code. Nothing else in it means anything. */
export function RichText({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="font-mono text-[0.82em] [overflow-wrap:anywhere]">
        {part}
      </code>
    ),
  );
}
