import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLog, rpc, sampleLog, type Read } from '../../../test/imported';
import { WRITERS } from '../../trace/export/formats';
import type { Trace } from '../../trace/format';
import type { Rpc } from '../conversation';
import { LOG_TOO_LARGE, MAX_LOG_BYTES } from '../limits';
import expected from '../samples/expected.json';
import { importLog } from '.';
import { OTHER_TEXT } from './trace-builder';

const SAMPLES = Object.entries(expected).map(([name, about]) => ({ name, text: sampleLog(name), ...about }));
const FOR_PEOPLE =
  /^(The log is empty|This (is not a log|is [^.]*, not a text log|looks like|trace cannot be read|recording is not))/;

const eachLine = (text: string, change: (line: string) => string): string =>
  text.split('\n').map(change).join('\n');

/** Each way to wrap a log, and how many lines it puts first. */
const WRAPPINGS: Record<string, [(text: string) => string | Uint8Array, number]> = {
  CRLF: [(text) => text.replaceAll('\n', '\r\n'), 0],
  LF: [(text) => text.replaceAll('\r\n', '\n'), 0],
  CR: [(text) => text.replace(/\r?\n/g, '\r'), 0],
  'a BOM': [(text) => Buffer.from(`\ufeff${text}`), 0],
  'a BOM in a string': [(text) => `\ufeff${text}`, 0],
  'UTF-16LE': [(text) => Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le'), 0],
  'UTF-16BE': [(text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), 0],
  'a fence and chat': [
    (text) => `It won't start {why?}\n\n\`\`\`log\n${text}\n\`\`\`\nAny ideas? It's "odd.\n`,
    3,
  ],
  'a config in another fence': [
    (text) => `\`\`\`json\n{ "mcpServers": {} }\n\`\`\`\nLog:\n~~~\n${text}\n~~~`,
    5,
  ],
  'fences on its own lines': [(text) => `\`\`\`${text.trimEnd()}\`\`\``, 0],
  'chat before': [(text) => `Hello,\nthis is what I get:\n${text}`, 2],
  'an email’s quoting': [(text) => `They wrote:\n${eachLine(text, (line) => `> ${line}`)}\nThanks`, 1],
  'a quoted fence, twice quoted': [(text) => eachLine(`\`\`\`\n${text}\n\`\`\``, (line) => `> > ${line}`), 1],
  'an indent': [(text) => eachLine(text, (line) => `    ${line}`), 0],
  'quotation marks': [(text) => `“${text.trimEnd()}”`, 0],
  colours: [
    (text) => eachLine(text, (line) => `\x1b[2m${line.replace(/info|jsonrpc/, '\x1b[1;32m$&\x1b[0m')}`),
    0,
  ],
};

/** Chat around a log is kept as other text, and moves what follows it by a tick. */
function withLines({ entries, ...rest }: Trace, change: (line: number) => number | undefined): unknown {
  const moved = entries
    .filter((entry) => entry.type !== 'mark' || entry.data?.level !== OTHER_TEXT)
    .map((entry) => ({
      ...entry,
      at: Math.round(entry.at),
      ...('line' in entry && { line: change(entry.line as number) }),
    }));
  return JSON.parse(JSON.stringify({ ...rest, entries: moved }));
}

/** Nothing, if it was refused with a message for people. */
function readOrRefuse(text: string | Uint8Array): Read | undefined {
  try {
    return readLog(text);
  } catch (error) {
    expect((error as Error).message).toMatch(FOR_PEOPLE);
    return undefined;
  }
}

describe.each(SAMPLES)('$name', ({ text, format, messages, rules }) => {
  const clean = readLog(text);

  test('has its format and its messages', () => {
    expect(clean.format).toBe(format);
    expect(clean.messages).toHaveLength(messages);
  });

  test('gives each request a line that shows it', () => {
    const lines = text.split('\n');
    for (const { packet, json } of clean.messages.filter(({ json }) => json.method))
      expect(lines.slice((packet.line as number) - 1, (packet.line as number) + 3).join()).toMatch(
        new RegExp(`${json.method}|^> POST`),
      );
    expect(clean.packets.filter(({ line }) => !lines[(line as number) - 1]?.trim())).toEqual([]);
  });

  test.each(Object.entries(WRAPPINGS))('is the same with %s', (_, [wrap, above]) => {
    const wrapped = readLog(wrap(text));
    expect(wrapped.format).toBe(format);
    expect(withLines(wrapped.trace, (line) => line - above)).toEqual(withLines(clean.trace, (line) => line));
  });

  test('keeps its messages when chat follows it', () => {
    expect(readLog(`${text}\n\nDoes anyone know why?\n`).story).toEqual(clean.story);
  });

  test('gains no message and no fault from a cut at either end', () => {
    const shown = ({ json, partial, key }: Rpc): string =>
      JSON.stringify(partial ? [json.method, key] : json);
    const whole = new Set(clean.messages.map(shown));
    for (let at = 1; at < text.length; at += 17)
      for (const piece of [text.slice(0, at), text.slice(at)]) {
        const cut = readOrRefuse(piece);
        expect(cut?.messages.filter((message) => !whole.has(shown(message))) ?? [], piece).toEqual([]);
        expect(cut?.faults().filter((rule) => !(rules as string[]).includes(rule)) ?? [], piece).toEqual([]);
      }
  });

  test('loses at most one message to a cut at its very start or end', () => {
    for (const piece of [text.slice(4), text.trimEnd().slice(0, -9)])
      expect(readLog(piece).messages.length).toBeGreaterThanOrEqual(messages - 1);
  });
});

describe('what is not a log', () => {
  test('is told what was tried, and where hosts keep their logs', () => {
    expect(() => importLog('Dear diary')).toThrow(
      /tried as .*Claude Desktop.*HAR.*JSON Lines[^]*Library\/Logs\/Claude/,
    );
    expect(() => importLog(' \n')).toThrow(/^The log is empty[^]*Library\/Logs\/Claude/);
    expect(() => importLog('{"log":{"version":"1.2","entries":[]}}')).toThrow(/^This looks like a HAR/);
  });

  test('is refused by its size alone', () => {
    expect(() => importLog(new Uint8Array(MAX_LOG_BYTES + 1))).toThrow(LOG_TOO_LARGE);
  });
});

test('a 10 MB message is kept whole, and progress is reported', () => {
  const image = rpc({ id: 1, result: { content: [{ type: 'image', data: 'A'.repeat(10_000_000) }] } });
  const log = `${image}\n${rpc({ id: 2, method: 'ping' })}`;
  const shares: number[] = [];
  expect(importLog(log, (share) => shares.push(share)).trace.entries[0]).toMatchObject({ text: image });
  expect(shares.at(-1)).toBeGreaterThan(0.9);
  expect(readLog(log.slice(100)).story).toEqual(['client ping 2']);
});

describe('a trace', () => {
  const { trace, story } = readLog(sampleLog('claude-desktop-old-two-servers-clean.log'));
  const file = WRITERS.trace({ trace });

  test('gives each entry its line in the file', () => {
    const lines = file.split('\n');
    const { packets } = readLog(file);
    expect(packets).not.toEqual([]);
    for (const { line, id } of packets) expect(lines[(line as number) + 2]).toContain(`"id": ${id},`);
  });

  test('is read as far as it goes', () => {
    const cut = readLog(file.slice(0, -300));
    expect(cut.story).toEqual(story.slice(0, -1));
    expect(cut.remarks.join()).toContain('ends in the middle');
    expect(() => importLog(file.slice(200))).toThrow('lost its start');
  });

  test('says what is wrong with it', () => {
    expect(() => importLog(file.replace('"version": 1', '"version": 9'))).toThrow('Its version is 9');
  });
});

describe('for any input', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 5 }),
    fc.constantFrom(...'\n " \\ { } [ ] , : null -1 1e999 ``` \x1b[ > __proto__ \r'.split(' '), '', '\n\n'),
    fc.constantFrom(...SAMPLES.flatMap(({ text }) => text.split(/(?<=\n)/))),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), piece), { maxLength: 6 });
  const sample = fc.constantFrom(...SAMPLES.map(({ text }) => text));
  const mutated = fc.tuple(sample, edits).map(([start, changes]) =>
    changes.reduce((text, [where, length, put]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + length);
    }, start),
  );
  /** Still JSON, with values of the wrong type. */
  const retyped = fc.tuple(sample, fc.nat(), fc.json({ maxDepth: 2 })).map(([text, which, value]) => {
    const values = [...text.matchAll(/(?<=": ?)("([^"\\]|\\.)*"|[\d.]+)/g)];
    const old = values[which % values.length];
    return old ? text.slice(0, old.index) + value + text.slice(old.index + old[0].length) : text;
  });
  const pasted = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));

  test('an importer gives a sound trace, or a message for people', () => {
    fc.assert(
      fc.property(fc.oneof(mutated, retyped, pasted, fc.uint8Array()), (log) => void readOrRefuse(log)),
      { seed: 6, numRuns: 1500 },
    );
  });

  test('export and then import change nothing but lines', () => {
    fc.assert(
      fc.property(fc.oneof(sample, mutated, retyped), (log) => {
        const first = readOrRefuse(log);
        if (!first) return;
        const again = readLog(WRITERS.trace({ trace: first.trace }));
        expect(withLines(again.trace, () => undefined)).toEqual(withLines(first.trace, () => undefined));
        expect(again.story).toEqual(first.story);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});
