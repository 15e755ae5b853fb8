import type { MouseEvent, ReactNode } from 'react';

interface SendButtonProps {
  /** Called only if the browser finds the form valid. */
  onSend(form: FormData): void;
  children: ReactNode;
}

/** A form's main button. It acts on its click, which Enter also makes, because a sandboxed frame has no `submit` event. */
export function SendButton({ onSend, children }: SendButtonProps): ReactNode {
  function send(event: MouseEvent<HTMLButtonElement>): void {
    const { form } = event.currentTarget;
    event.preventDefault();
    if (form?.reportValidity()) onSend(new FormData(form));
  }
  return (
    <button className="btn" data-tone="primary" onClick={send}>
      {children}
    </button>
  );
}
