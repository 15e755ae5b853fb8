import { expect, test } from 'vitest';
import { testLab } from '@/test/labs';
import lab from '.';
import { bytesIn, splitBytes } from './chunks';

const SPLIT = /const blocks[^]*?handle\(block\);/;
const TAKE_ONE =
  "{ const end = buffer.indexOf('\\n\\n'); handle(buffer.slice(0, end)); buffer = buffer.slice(end + 2); }";

test('chunks keep every byte, wherever they are cut', () => {
  const text = 'é 🚀\n';
  const bytes = [...new TextEncoder().encode(text)];
  for (let cut = 1; cut < bytes.length; cut++)
    expect(splitBytes(text, (count) => count === cut).map((chunk) => [...bytesIn(chunk)])).toEqual([
      bytes.slice(0, cut),
      bytes.slice(cut),
    ]);
});

testLab('parse-chunks', lab, {
  start: /Event 1 is `Build started`, but your code passed on `Build sta`[^]*`Ren\uFFFD`/,
  others: {
    'searching for each blank line': [[SPLIT, `while (buffer.includes('\\n\\n')) ${TAKE_ONE}`]],
    'a TextDecoderStream, and a line at a time': `
      export async function readEvents(body, onEvent) {
        let line = '', data = [];
        for await (const text of body.pipeThrough(new TextDecoderStream()))
          for (const character of text) {
            if (character !== '\\n') { line += character; continue; }
            if (line.startsWith('data: ')) data.push(line.slice(6));
            if (!line && data.length) onEvent(data.splice(0).join('\\n'));
            line = '';
          }
      }`,
  },
  hardCoded: {
    code: [[SPLIT, "if (buffer.endsWith('\\n')) { buffer.split('\\n').forEach(handle); buffer = ''; }"]],
    why: 'Event 2 is `Cost:↵€5`, but your code passed on `Cost:`',
  },
  mistakes: {
    'a decoder that doesn’t stream': { code: [[', { stream: true }', '']], why: 'ended inside a character' },
    'a new decoder for each chunk': {
      code: [['decoder.decode', 'new TextDecoder().decode']],
      why: 'ended inside a character',
    },
    'one event from each chunk': {
      code: [[SPLIT, `if (buffer.includes('\\n\\n')) ${TAKE_ONE}`]],
      why: 'sent `Tests passed`, and your code never',
    },
    'a buffer that is never emptied': {
      code: [['buffer = blocks.pop()', 'blocks.pop()']],
      why: 'passed on `Build started`',
    },
    'waiting for the end': {
      code: [
        [SPLIT, ''],
        ['// Takes', "buffer.split('\\n\\n').forEach(handle); //"],
      ],
      why: 'after its blank line arrived',
    },
    'no export': { code: [['export ', '']], why: 'must export `readEvents`' },
  },
});
