import { escapeHtml } from '@/lib/trace/export/escape';
import { isLoopback } from './clients';
import type { Grant } from './grants';
import { ROLES, SCOPES } from './scopes';

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Cache-Control': 'no-store',
  // No `form-action`: browsers would apply it to the redirect that follows the form.
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  // With `no-referrer` a browser would post the form with `Origin: null`, which the port refuses.
  'Referrer-Policy': 'same-origin',
};

const STYLE =
  ':root{color-scheme:light dark}body{font:17px/1.5 system-ui;max-width:32em;margin:3em auto;padding:0 1em;overflow-wrap:anywhere}h1{font-size:1.4em}label{display:block;margin:1em 0}button,select{font:inherit;padding:.3em .8em}';

/** `title` and `lines` are text, whatever a client has put in them. */
function page(status: number, title: string, lines: string[], form = ''): Response {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Authorization</title>
<style>${STYLE}</style>
<main><h1>${escapeHtml(title)}</h1>
${lines.map((line) => `<p>${escapeHtml(line)}</p>`).join('\n')}
${form}</main>`;
  return new Response(html, { status, headers: HEADERS });
}

export function consentPage(
  id: string,
  name: string,
  { resource, scopes, redirectUri }: Omit<Grant, 'role'>,
): Response {
  const back = new URL(redirectUri);
  return page(
    200,
    `Allow “${name}”?`,
    [
      `It asks to ${scopes.map((scope) => SCOPES.get(scope)).join(' and ')} at ${resource}.`,
      `Your answer goes to ${back.host}${isLoopback(back) ? ', which could be any program on this computer' : ''}.`,
    ],
    `<form method="post" action="consent"><input type="hidden" name="request" value="${id}">
<label>Sample user <select name="role">${[...ROLES.keys()].map((role) => `<option>${role}</option>`).join('')}</select></label>
<button name="answer" value="allow">Allow</button> <button name="answer" value="deny">Deny</button></form>`,
  );
}

export function errorPage(code: string, why: string): Response {
  return page(400, 'This request cannot be allowed', [`${code}: ${why}`]);
}
