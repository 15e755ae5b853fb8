import { Fragment, type ReactNode } from 'react';

interface RichTextProps {
  text: string;
  /** Draws each run of words, if they shouldn't be plain text. */
  draw?(words: string): ReactNode;
}

/** Text in which backticks mark code. A figure is kept on one line with its unit. */
export function RichText({ text, draw = (words) => words }: RichTextProps): ReactNode {
  return text.split('`').map((part, index) =>
    index % 2 === 0 ? (
      <Fragment key={index}>{draw(part.replace(/(\d) (m?s|k?B)\b/g, '$1\u00a0$2'))}</Fragment>
    ) : (
      <code
        key={index}
        className="font-mono text-[0.82em] [overflow-wrap:anywhere] slide-fit:text-[max(0.82em,var(--text-tiny))]"
      >
        {draw(part)}
      </code>
    ),
  );
}
