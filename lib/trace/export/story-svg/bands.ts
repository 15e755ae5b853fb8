import type { History } from '../../history';
import { layOutSequence, rowsShownAt, type Hold, type Notes, type Row } from '../../sequence';
import type { CaptionedStep } from '../../trace-file';

/** A step with more rows than this keeps its first and last few, and its own message. */
const MAX_ROWS = 9;
const KEPT_AT_EACH_END = 3;
const FOLD_HEIGHT = 28;

/** Stands for rows that were left out. */
export interface Fold {
  type: 'fold';
  height: number;
  messages: number;
}

/** What one run adds to the diagram in one step. */
export interface Band {
  rows: (Row | Fold)[];
  /** The exchanges that a server holds open at any time during it. */
  holds: Hold[];
}

function fold(rows: Row[], focus: number | undefined): Band['rows'] {
  if (rows.length <= MAX_ROWS) return rows;
  const folded: Band['rows'] = [];
  for (const [index, row] of rows.entries()) {
    const atEnd = index < KEPT_AT_EACH_END || index >= rows.length - KEPT_AT_EACH_END;
    const last = folded.at(-1);
    if (atEnd || (row.type === 'message' && row.message.id === focus)) folded.push(row);
    else if (row.type === 'message' && last?.type === 'fold') last.messages++;
    else if (row.type === 'message') folded.push({ type: 'fold', height: FOLD_HEIGHT, messages: 1 });
  }
  return folded;
}

/** Divides a run's rows among a story's steps. One more band has what follows the last step, apart from a shutdown. */
export function bandsOf(history: History, steps: CaptionedStep[], notes: Notes | undefined): Band[] {
  const { rows, holds } = layOutSequence(history, notes);
  const topOf = (index: number): number => rows[index]?.top ?? Infinity;
  const lastSaid = rows.findLastIndex((row) => row.type === 'message' && row.message.part !== 'signal');
  let from = 0;
  return [...steps, undefined].map((step) => {
    const to = Math.max(from, step ? rowsShownAt(rows, step.at, step.message) : lastSaid + 1);
    const band = {
      rows: fold(rows.slice(from, to), step?.message),
      holds: holds.filter(({ top, bottom }) => top < topOf(to) && bottom >= topOf(from)),
    };
    from = to;
    return band;
  });
}
