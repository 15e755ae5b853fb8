import type { ReactNode } from 'react';
import { CopyCode } from './copy-code';

export type CodeLine = { content: string; color?: string }[];

export interface CodeBlockProps {
  lines: CodeLine[];
  title?: string;
  /** Code with a title always has a Copy button. */
  copyable?: boolean;
  /** Only these words show until the reader opens the code. */
  folded?: string;
}

/** Code that has already been highlighted. */
export function CodeBlock({ lines, title, copyable, folded }: CodeBlockProps): ReactNode {
  const code = (
    <div className="code overflow-hidden rounded-lg border bg-panel">
      {(title || copyable) && <CopyCode title={title} />}
      <pre tabIndex={0} className="overflow-x-auto px-4 py-3 font-mono text-ui/5.5 -outline-offset-2">
        {lines.map((line, row) => (
          <span
            key={row}
            className="max-sm:block max-sm:pl-[4ch] max-sm:-indent-[4ch] max-sm:wrap-anywhere max-sm:whitespace-pre-wrap"
          >
            {line.map(({ content, color }, index) => (
              <span key={index} style={{ color }}>
                {content}
              </span>
            ))}
            {'\n'}
          </span>
        ))}
      </pre>
    </div>
  );
  if (!folded) return code;
  return (
    <details className="max-w-4xl border-y open:pb-4 [details+&]:mt-0 [details+&]:border-t-0">
      <summary className="py-2 font-sans text-sm font-medium">{folded}</summary>
      {code}
    </details>
  );
}
