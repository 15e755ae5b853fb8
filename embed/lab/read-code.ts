import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_CODE_CHARS } from '@/lib/exercise/lab';
import type { Fetched } from '../messages';

/** The text of an author's server file, with the line ends that an editor uses. It throws a message for people. */
export function readCode(url: string, fetched: Fetched): string {
  const refuse = (why: string): Error =>
    new Error(`The code at ${JSON.stringify(url)} cannot be shown. ${why}`);
  if ('problem' in fetched) throw refuse(fetched.problem);
  const code = legacyHookDecode(new Uint8Array(fetched.bytes)).replace(/\r\n?/g, '\n');
  if (code.trim() === '') throw refuse('The file is empty.');
  if (/^\s*<(!doctype|html)/i.test(code))
    throw refuse('It is a web page. Use the URL of the JavaScript or TypeScript file itself.');
  if (code.length > MAX_CODE_CHARS) throw refuse(`It is over the limit of ${MAX_CODE_CHARS / 1000} kB.`);
  return code;
}
