// SVG cannot wrap text, and the reader's fonts are unknown. So widths are estimated, and err on the wide side.

/** Part of a line that is all prose or all code. */
export interface Run {
  text: string;
  code: boolean;
}

/** In ems. */
const CODE_WIDTH = 0.61;
export const CODE_SCALE = 0.86;

function widthOfChar(char: string, code: boolean): number {
  if ((char.codePointAt(0) ?? 0) >= 0x2e80 || /\p{Extended_Pictographic}/u.test(char)) return 1.2;
  if (code) return CODE_WIDTH;
  if (/[ .,:;'’!|()fijlrtI-]/.test(char)) return 0.35;
  if (/[mwMW@%—…]/.test(char)) return 0.95;
  return /\p{Lu}/u.test(char) ? 0.74 : 0.58;
}

export function widthOf(text: string, size: number, code = false): number {
  return [...text].reduce((sum, char) => sum + widthOfChar(char, code), 0) * size;
}

/** Breaks text, in which backticks mark code, into lines. A word that is wider than a line is split. */
export function wrap(text: string, size: number, room: number): Run[][] {
  const lines: Run[][] = [[]];
  let used = 0;
  let code = false;
  function breakLine(): void {
    lines.push([]);
    used = 0;
  }
  function add(char: string): void {
    const line = lines.at(-1) as Run[];
    const run = line.at(-1);
    if (run?.code === code) run.text += char;
    else line.push({ text: char, code });
  }
  const measure = (piece: string, inCode: boolean): number =>
    widthOf(piece, inCode ? size * CODE_SCALE : size, inCode);

  for (const word of text.trim().split(/\s+/)) {
    const width = word
      .split('`')
      .reduce((sum, piece, index) => sum + measure(piece, code !== (index % 2 === 1)), 0);
    const space = measure(' ', code);
    if (used > 0 && used + space + width > room) breakLine();
    for (const char of used > 0 ? ` ${word}` : word) {
      if (char === '`') {
        code = !code;
        continue;
      }
      if (used + measure(char, code) > room + 1) breakLine();
      add(char);
      used += measure(char, code);
    }
  }
  return lines;
}
