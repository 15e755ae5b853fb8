import { readHistory } from '../history';
import type { Side } from '../sequence';
import { writeStoryFile, writeTraceFile, type TraceFile } from '../trace-file';
import type { PageContent } from './html';
import { toJsonl } from './jsonl';
import { toMermaid, toMermaidSideBySide } from './mermaid';
import { toStorySvg } from './story-svg';
import { toSvg, toSvgSideBySide } from './svg';

function sidesOf({ trace, comparison }: TraceFile): Side[] {
  const first = { name: comparison?.names[0] ?? '', history: readHistory(trace) };
  return comparison
    ? [first, { name: comparison.names[1], history: readHistory(comparison.trace) }]
    : [first];
}

function writeSvg(file: TraceFile): string {
  const { trace, notes, comparison, story } = file;
  if (story?.steps.length) return toStorySvg(sidesOf(file), story, notes, false);
  return comparison ? toSvgSideBySide(sidesOf(file), notes) : toSvg(readHistory(trace), notes);
}

function writeAnimatedSvg(file: TraceFile): string {
  if (!file.story?.steps.length)
    throw new Error(
      'This trace has no captions, so it has no steps to animate. Write them with “wirewalk story”, or with Save as story on the traffic page.',
    );
  return toStorySvg(sidesOf(file), file.story, file.notes, true);
}

/** The forms in which the command and the page write a trace. */
export const WRITERS = {
  trace: ({ trace, notes, comparison, story }) =>
    story
      ? writeStoryFile(trace, story, { notes, sides: comparison?.names, compared: comparison?.trace })
      : writeTraceFile(trace, notes, comparison),
  jsonl: ({ trace }) => toJsonl(readHistory(trace)),
  mermaid: (file) =>
    file.comparison
      ? toMermaidSideBySide(sidesOf(file), file.notes)
      : toMermaid(readHistory(file.trace), file.notes),
  svg: writeSvg,
  'animated-svg': writeAnimatedSvg,
} satisfies Record<string, (file: TraceFile) => string>;

/** What goes into a trace file's HTML page. */
export function pageContentOf(file: TraceFile): PageContent {
  const { story } = file;
  return { title: story?.title, json: WRITERS.trace(file), still: story && writeSvg(file) };
}
