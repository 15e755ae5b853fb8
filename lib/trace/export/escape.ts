/** For text or a quoted attribute in HTML and XML, which has no way to write most control characters. */
export function escapeHtml(text: string): string {
  return text
    .replace(/[^ -~\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
