import { formatMessage } from '../story/message-format';
import type { Values } from './values';

/** `{name}`, or an ICU form such as `{name, plural, one {# tool} other {# tools}}`. */
const PLACEHOLDER =
  /\{(\w+)(?:\}|,\s*(?:number|plural|select|selectordinal)\b(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})/g;

function printed(value: unknown): string | number {
  return typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);
}

/** Only a placeholder with a known name is ICU. So a caption can quote JSON, or end a word with an apostrophe. */
export function fillCaption(caption: string, values: Values): string {
  const known = Object.fromEntries(Array.from(values, ([name, value]) => [name, printed(value)]));
  return caption.trim().replace(PLACEHOLDER, (placeholder, name: string) => {
    if (!values.has(name)) return placeholder;
    // ICU would take an apostrophe beside a brace for a quote.
    return formatMessage(placeholder.replaceAll("'", "''"), known);
  });
}

/** The names in a caption that look like placeholders, outside its code. */
export function namesIn(caption: string): string[] {
  return Array.from(caption.replace(/`[^`]*`/g, '').matchAll(PLACEHOLDER), ([, name = '']) => name);
}
