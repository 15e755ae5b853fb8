import { useState, type ReactNode } from 'react';
import type { HttpHeaders, HttpRequest } from '@/lib/protocol/http';
import { parseRequestText } from '@/lib/trace/http-text';
import { SendButton } from './send-button';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

function headersIn(text: string): HttpHeaders | undefined {
  try {
    return parseRequestText(['GET /', ...text.split('\n').filter((line) => line.trim())].join('\n')).headers;
  } catch {
    return undefined;
  }
}

/** A form for any HTTP request. */
export function RequestForm({ onSend }: { onSend(request: HttpRequest): void }): ReactNode {
  const [method, setMethod] = useState('GET');
  const [badHeaders, setBadHeaders] = useState(false);

  function send(form: FormData): void {
    const headers = headersIn(String(form.get('headers')));
    setBadHeaders(!headers);
    // This escapes the path as a browser does.
    const { pathname, search } = new URL(`http://localhost${String(form.get('path')).trim()}`);
    if (headers)
      onSend({
        method,
        url: pathname + search,
        headers,
        body: method === 'GET' ? '' : String(form.get('body')),
      });
  }

  return (
    <form
      method="dialog"
      aria-label="Request"
      className="space-y-2 rounded-lg border bg-panel p-3 text-xs text-quiet"
    >
      <div className="flex gap-2">
        <select
          aria-label="Method"
          autoComplete="off"
          value={method}
          onChange={({ target }) => setMethod(target.value)}
          className="field shrink-0 bg-paper font-mono"
        >
          {METHODS.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <input
          {...AS_TYPED}
          aria-label="Path"
          name="path"
          required
          pattern="/.*"
          title="A path starts with a slash, such as /events"
          defaultValue="/"
          className="field grow bg-paper font-mono"
        />
      </div>
      <label className="grid gap-1">
        Headers
        <textarea
          {...AS_TYPED}
          name="headers"
          placeholder="Name: value"
          className="field wire h-14 bg-paper py-1.5"
        />
      </label>
      <label hidden={method === 'GET'} className="grid gap-1">
        Body
        <textarea {...AS_TYPED} name="body" className="field wire h-20 bg-paper py-1.5" />
      </label>
      {badHeaders && (
        <p role="alert" className="text-fault">
          Write each header on its own line as “Name: value”, in ASCII.
        </p>
      )}
      <SendButton onSend={send}>Send</SendButton>
    </form>
  );
}
