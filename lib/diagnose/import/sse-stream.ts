import { dataOf, type LoggedEvent } from './http-exchanges';
import { CUT_END } from './importer';
import { parseOrNothing } from './json-span';
import type { TraceBuilder } from './trace-builder';

export const SSE_FIELD = /^(?:data|event|id|retry)?:/;

export interface PastedLine {
  line: number;
  text: string;
}

/** The blocks of an event stream as a terminal showed it, each at the line of its data. Other text is chat or a prompt. */
export function readPastedStream(lines: PastedLine[], { remarks }: TraceBuilder): LoggedEvent[] {
  const events: LoggedEvent[] = [];
  let block = '';
  let start = 0;
  let dataLine: number | undefined;
  let stray = false;

  function end(last: boolean): void {
    if (block === '') return;
    const event = { line: dataLine ?? start, text: `${block}\n` };
    // Either end of a paste may fall inside an event, and it often loses just the last blank line.
    const atEdge = last || (events.length === 0 && stray);
    if (
      !atEdge ||
      dataLine === undefined ||
      block.includes('endpoint\n') ||
      parseOrNothing(dataOf(event)) !== undefined
    )
      events.push(event);
    else if (last) remarks.add(CUT_END);
    [block, dataLine] = ['', undefined];
  }

  for (const { line, text } of lines) {
    if (text.trim() === '') end(false);
    else if (!SSE_FIELD.test(text)) stray = true;
    else {
      if (block === '') start = line;
      if (text.startsWith('data')) dataLine ??= line;
      block += `${text}\n`;
    }
  }
  end(true);
  return events;
}
