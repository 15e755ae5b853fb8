import { describe, type Kind } from '../describe';
import type { History } from '../history';
import { layOutSequence, type Notes } from '../sequence';

const ARROWS: Record<Kind, string> = { request: '->>', response: '-->>', notification: '-)', close: '--x' };

/** Mermaid gives a meaning to most punctuation, so all but the harmless is written as an entity. */
function escape(text: string): string {
  return text.replace(/[^\p{L}\p{N} ,./_?=]/gu, (char) => `#${char.codePointAt(0)};`);
}

export function toMermaid(history: History, notes?: Notes): string {
  const names = new Map(history.actors.map(({ id }, index) => [id, `A${index}`]));
  const lines = history.actors.map(({ id, name }) => `participant ${names.get(id)} as ${escape(name)}`);
  for (const row of layOutSequence(history, notes).rows) {
    if (row.type === 'note')
      lines.push(`Note over ${names.get(row.mark.actor) ?? `A0,A${names.size - 1}`}: ${escape(row.text)}`);
    if (row.type !== 'message') continue;
    const { from, to, dropped } = row.message;
    const { kind, label } = describe(row.message);
    lines.push(`${names.get(from)}${dropped ? '-x' : ARROWS[kind]}${names.get(to)}: ${escape(label)}`);
  }
  return `sequenceDiagram\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
