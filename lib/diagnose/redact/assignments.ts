import { PERCENT_ESCAPE, unescape } from './escapes';
import { findInNamed, MIRRORED } from './named';
import { meaningOf, type Meaning } from './names';
import { shift, type Span } from './span';
import { isPlaceholder } from './values';

// Values that follow their name in prose: `KEY=value`, `key: 'value'`, `?key=value` and `--key value`.

const NAME =
  /(?<![\w-])(?:((?:(?:api|access|secret|private|session) )?[\w-]{2,80})\\{0,7}["'\]]{0,2}[ \t]{0,20}(=>|[:=])[ \t]{0,20}|(--?[a-z][\w-]{1,80})(?:["'],\s{0,20}(?=["'][^-])|[ \t]{1,20}(?!-)))/gi;
const OPENING = /\\{0,7}["'`]/y;
/** Up to where the next assignment begins, or an escaped line goes on. */
const WORD = /(?![[{(=:])(?:(?![;&,][\w-]{1,40}=|\\[nr])[^\s"'`\p{Cc}]){0,16384}/uy;
const PARAMETER = /[^\s"'`&#<>]*/y;
const CREDENTIALS =
  /(?:digest|aws4\S{0,20}) [^\n\r']*|(?:[a-z-]{3,10} ){0,2}?(?!(?:bearer|basic|dpop|token) )[^\s"'`]*/iy;
const LINE = /[^\n\r"'`]*/y;
const PUNCTUATION = /[\\,;.)\]}]{1,8}$/;

/** In a query or a form, OAuth's. */
const ONE_TIME = /^(code|state|nonce|ticket)$/;

function readAt(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? '';
}

/** To the closing quote, or else to the end of the line. */
function readQuoted(text: string, start: number, quote: string): string {
  let end = start;
  while (end < text.length && text[end] !== '\n' && !text.startsWith(quote, end))
    end += text[end] === '\\' && quote.length === 1 ? 2 : 1;
  return text.slice(start, end);
}

function readBare(text: string, start: number, { kind }: Meaning): string {
  if (kind.endsWith('cookie')) return readAt(LINE, text, start);
  if (kind === 'authorization') return readAt(CREDENTIALS, text, start);
  const word = readAt(WORD, text, start);
  return isPlaceholder(word) ? word : word.replace(PUNCTUATION, '');
}

/** "Invalid token: signature is wrong" and "use --token to log in" assign nothing. */
function isSentence(value: string, next: string): boolean {
  return /^[A-Za-z][a-z]{0,14}[.,:]?$/.test(value) && /^ [a-z]/i.test(next);
}

export function findAssigned(text: string): Span[] {
  const spans: Span[] = [];
  for (let match; (match = NAME.exec(text));) {
    const [{ length }, key, sign, flag = ''] = match;
    const name = key ?? flag;
    let start = match.index + length;
    const inQuery =
      sign === '=' &&
      (/[?&#]/.test(text.charAt(match.index - 1)) ||
        (match.index === 0 && /^[^\s&]*&[\w%-]{1,80}=/.test(text.slice(start, start + 4096))));
    const meaning =
      meaningOf(name) ??
      (inQuery && ONE_TIME.test(name)
        ? { kind: 'secret' }
        : /^mcp-param-/i.test(name)
          ? MIRRORED
          : undefined);
    if (!meaning) continue;

    const quote = readAt(OPENING, text, start);
    start += quote.length;
    const value = quote
      ? readQuoted(text, start, quote)
      : inQuery
        ? readAt(PARAMETER, text, start)
        : readBare(text, start, meaning);
    const end = start + value.length;
    if (!quote && sign !== '=' && isSentence(value, text.slice(end, end + 2))) continue;
    if (inQuery && ONE_TIME.test(name) && /^([a-z_]{0,12}|\d{1,3})$/.test(value)) continue;
    const found = findInNamed(value, inQuery ? { kind: meaning.kind } : meaning);
    for (const span of shift(found, start))
      spans.push(inQuery ? { ...span, secret: unescape(span.secret, PERCENT_ESCAPE) } : span);
    NAME.lastIndex = end;
  }
  return spans;
}
