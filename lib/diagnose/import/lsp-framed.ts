import { byteLength } from '../../protocol/limits';
import { Directions } from './direction';
import { messagesIn } from './gist';
import { CUT_END, NO_SENDERS, type Importer } from './importer';
import { JsonSpan, onOneLine } from './json-span';
import { LineCounter } from './lines';
import { TraceBuilder } from './trace-builder';

const HEADER = String.raw`Content-Length: ?(\d{1,12})\n(?:Content-Type:[^\n]{0,100}\n)?\n`;

/** Messages framed as in the Language Server Protocol. One side may frame while the other writes lines. */
export const lspFramed: Importer = {
  source: 'Content-Length framing',
  // After another header it would be the end of an HTTP head.
  sign: new RegExp(String.raw`${HEADER}(?<!^[\w-]{1,40}: [^\n]{0,200}\n${HEADER})\{`, 'im'),
  read(text, report) {
    const builder = new TraceBuilder();
    const lines = new LineCounter(text, report);
    const directions = new Directions();
    const next = new RegExp(String.raw`${HEADER}|(?<![^\n}])(?=\{")`, 'gi');
    for (let match; (match = next.exec(text));) {
      const [header, declared] = match;
      const start = match.index + header.length;
      // A paste changes line ends and a faulty sender counts characters, so the length is checked and not trusted.
      const body = new JsonSpan(text, start);
      next.lastIndex = Math.max(body.end, match.index + 1);
      const json = body.value;
      const messages = messagesIn(json);
      if (messages.length === 0 && header === '') continue;
      const [from = 'server'] = messages.map((message) => directions.of(message));
      if (!body.whole) {
        builder.remarks.add(CUT_END);
        continue;
      }
      const written = body.text;
      if (header !== '') {
        builder.pipe(from, { line: lines.at(match.index) }, header.replaceAll('\n', '\r\n'));
        if (!written.includes('\n') && ![0, 1, 2].includes(Number(declared) - byteLength(written)))
          builder.remarks.add(
            'A Content-Length is not the length of its body. It counts bytes, and not characters.',
          );
      }
      builder.pipe(from, { line: lines.at(start) }, `${onOneLine(written)}\n`, { json });
    }
    builder.remarks.add(NO_SENDERS);
    return builder.finish('lsp-framed');
  },
};
