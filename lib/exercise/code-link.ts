import { DAMAGED_LINK, packLink, unpackLink } from '../sim/link-code';
import { fieldsOf } from '../trace/meaning/words';
import { MAX_CODE_CHARS, type Files } from './lab';

/** The start of the fragment of a link that carries code. */
export const CODE_FRAGMENT = '#code=';

/** In JSON, one character takes up to six bytes. */
const MAX_JSON_BYTES = 6 * MAX_CODE_CHARS + 1000;

const TOO_LONG = `The code is too long for a link, which can hold up to ${MAX_CODE_CHARS / 1000} kB of it.`;

const isTooLong = (texts: string[]): boolean => texts.join('').length > MAX_CODE_CHARS;

/** `files` are the ones that can be edited. */
export async function encodeCode(lab: string, files: Files): Promise<string> {
  const code = !isTooLong(Object.values(files)) && (await packLink({ lab, files }, MAX_JSON_BYTES));
  if (!code) throw new Error(TOO_LONG);
  return code;
}

/** Gives the text of each of `names`. It throws a message for people if the link can't be opened. */
export async function decodeCode(link: string, lab: string, names: string[]): Promise<string[]> {
  const shared = fieldsOf(await unpackLink(link, MAX_JSON_BYTES));
  if (typeof shared.lab === 'string' && shared.lab !== lab) throw new Error('This link is for another lab.');
  const texts = names.map((name) => fieldsOf(shared.files)[name]);
  if (shared.lab !== lab || !texts.every((text) => typeof text === 'string')) throw new Error(DAMAGED_LINK);
  if (isTooLong(texts)) throw new Error(TOO_LONG);
  return texts;
}
