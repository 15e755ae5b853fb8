import { useEffect, useState, type ReactNode } from 'react';
import { CopyButton } from './copy-button';

interface LinkBoxProps {
  /** Makes the link, or rejects with a message for people. A new function makes the link again. */
  make(): Promise<string>;
  /** Says what the link holds. */
  children: ReactNode;
}

/** A share link, with a button that copies it. */
export function LinkBox({ make, children }: LinkBoxProps): ReactNode {
  const [made, setMade] = useState<{ link?: string; problem?: string }>({});

  useEffect(() => {
    let current = true;
    void make()
      .then(
        (link) => ({ link: new URL(link, location.href).href }),
        (error: Error) => ({ problem: error.message }),
      )
      .then((outcome) => current && setMade(outcome));
    return () => {
      current = false;
    };
  }, [make]);

  const { link = '', problem } = made;
  if (problem)
    return (
      <p role="alert" className="px-4 py-3 text-sm text-fault">
        {problem}
      </p>
    );
  return (
    <div className="flex flex-wrap gap-2 px-4 py-3">
      <input
        readOnly
        aria-label="Share link"
        value={link}
        onFocus={(event) => event.target.select()}
        className="field grow basis-40 bg-paper font-mono text-xs"
      />
      <CopyButton label="Copy link" text={() => link} />
      <p className="w-full text-xs text-quiet">{children}</p>
    </div>
  );
}
