import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import stripAnsi from 'strip-ansi';
import { diagnose, type Finding } from '@/lib/diagnose/diagnose';
import { importLog } from '@/lib/diagnose/import';
import { quoteLines } from '@/lib/diagnose/quote-lines';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { Redactor } from '@/lib/diagnose/redact/redactor';
import { count } from '@/lib/trace/describe';
import { WRITERS } from '@/lib/trace/export/formats';
import type { Trace } from '@/lib/trace/format';
import { printable, printableJson, printableLines } from './printable';
import { readInput } from './read-input';
import { findingsLines, hasErrors, MAX_READ_CHARS, remarksLines, toReported, type Outcome } from './report';
import { causeOf } from './system-error';

/** Each finding's line. The start of a very long one, such as a whole HAR, shows nothing, so there it is the packet. */
function quotesOf(findings: Finding[], log: string, { entries }: Trace): (string | undefined)[] {
  const numbers = findings.flatMap(({ line }) => line ?? []);
  const lines = quoteLines(log, numbers, MAX_READ_CHARS + 1);
  const texts = new Map<number | undefined, string>(findings.map(({ packet }) => [packet, '']));
  for (const entry of entries)
    if (entry.type === 'sent' && texts.has(entry.id)) texts.set(entry.id, entry.text);
  return findings.map(({ line, packet }) => {
    const quote = lines.get(line ?? 0);
    const fitting = quote !== undefined && quote.length <= MAX_READ_CHARS;
    return (
      stripAnsi(fitting ? quote : texts.get(packet)?.slice(0, 2 * MAX_READ_CHARS) || (quote ?? '')).trim() ||
      undefined
    );
  });
}

function exportTrace(redactor: Redactor, path: string): void {
  const text = WRITERS.trace(redactor.trace());
  try {
    writeFileSync(path, text, { flag: 'wx' });
  } catch (cause) {
    throw new Error(`Cannot export to ${path}: ${causeOf(cause)}.`, { cause });
  }
  const taken = count(redactor.redactions.length, 'secret');
  console.error(printable(`wirewalk: wrote ${path}, with ${taken} taken out. Read it before you share it.`));
}

/** Says what is wrong in a log. */
export async function check(args: string[]): Promise<Outcome> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, export: { type: 'string' } },
  });
  const [path, ...extra] = positionals;
  if (!path || extra.length > 0) throw new Error('Name one log to check, or - for standard input.');

  const log = legacyHookDecode(await readInput(path));
  const { format, trace, parsed, remarks } = importLog(log);
  const { messages, revision, findings: found } = diagnose(readConversations(trace, parsed));

  // Learning the secrets takes a pass over the whole log, which a clean one is spared.
  let redactor: Redactor | undefined;
  if (values.export !== undefined) exportTrace((redactor = new Redactor(trace)), values.export);
  const quotes = quotesOf(found, log, trace);
  const findings = found.map((finding, index) =>
    toReported(finding, quotes[index], (text) => (redactor ??= new Redactor(trace)).text(text)),
  );

  const code = hasErrors(findings) ? 1 : 0;
  if (values.json) return { code, output: printableJson({ format, messages, revision, findings, remarks }) };
  const shown = revision ? `revision ${revision}` : 'revision not shown';
  const servers = trace.actors.filter(({ role }) => role === 'server');
  const lines = [
    `${path === '-' ? 'Standard input' : path}: ${format}, ${count(messages, 'message')}, ${shown}`,
    '',
    ...remarksLines('What this log cannot show:', remarks),
    ...(findings.length > 0
      ? findingsLines(findings, servers.length > 1)
      : ['Nothing that the log shows is wrong.']),
  ];
  return { code, output: printableLines(lines) };
}
