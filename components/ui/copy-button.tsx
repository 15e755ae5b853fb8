import { useState, type ReactNode } from 'react';

/** Where the clipboard is denied, as on plain HTTP or in a frame, it shows the text to copy by hand. */
export function CopyButton({
  label,
  text,
}: {
  label: string;
  /** Gives nothing if it has failed and said why. */ text(): string | Promise<string | undefined>;
}): ReactNode {
  const [copied, setCopied] = useState(false);
  const [denied, setDenied] = useState<string>();

  async function copy(): Promise<void> {
    const made = await text();
    if (made === undefined) return;
    try {
      await navigator.clipboard.writeText(made);
      setCopied(true);
    } catch {
      setDenied(made);
    }
  }

  return (
    <>
      <button type="button" className="btn" onClick={copy} onBlur={() => setCopied(false)}>
        {label}
      </button>
      <span role="status" className="self-center font-sans text-xs text-quiet empty:hidden">
        {copied ? 'Copied' : denied && 'The browser denied the clipboard. Copy this by hand:'}
      </span>
      {denied && (
        <textarea
          readOnly
          aria-label="Text to copy"
          value={denied}
          onFocus={(event) => event.target.select()}
          className="field wire h-16 w-full"
        />
      )}
    </>
  );
}
