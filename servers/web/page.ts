import type { WholeResponse } from '@/lib/protocol/http';

// The small HTML pages of the sample sites: how a site writes one, and how the simulated browser reads it back.

export interface Page {
  title: string;
  text: string;
  form?: {
    action: string;
    /** Sent back as `token`, so that another site can't post the form. */
    token: string;
    /** The label of its text box, which is sent as `value`. */
    field?: string;
    /** The first sends `answer=yes`, and the second `answer=no`. */
    buttons: [yes: string, no: string];
  };
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function pageReply({ title, text, form }: Page, status = 200): WholeResponse {
  const lines = [`<h1>${escaped(title)}</h1>`, `<p>${escaped(text)}</p>`];
  if (form)
    lines.push(
      `<form method="post" action="${escaped(form.action)}">`,
      `<input type="hidden" name="token" value="${escaped(form.token)}">`,
      ...(form.field ? [`<label>${escaped(form.field)}<input name="value"></label>`] : []),
      `<button name="answer" value="yes">${escaped(form.buttons[0])}</button>`,
      `<button name="answer" value="no">${escaped(form.buttons[1])}</button>`,
      '</form>',
    );
  return {
    status,
    headers: { 'Content-Type': 'text/html', 'X-Frame-Options': 'DENY' },
    body: lines.join('\n'),
  };
}

export function readPage(html: string): Page {
  const after = (start: string): string =>
    (new RegExp(`${start}([^<"]*)`).exec(html)?.[1] ?? '').replace(/&#(\d+);/g, (_, code: string) =>
      String.fromCharCode(Number(code)),
    );
  const action = after('action="');
  return {
    title: after('<h1>'),
    text: after('<p>'),
    form: action
      ? {
          action,
          token: after('"token" value="'),
          field: after('<label>') || undefined,
          buttons: [after('"yes">'), after('"no">')],
        }
      : undefined,
  };
}

export function redirect(url: string, query?: Record<string, string>): WholeResponse {
  return {
    status: 302,
    headers: { Location: query ? `${url}?${new URLSearchParams(query)}` : url },
    body: '',
  };
}
