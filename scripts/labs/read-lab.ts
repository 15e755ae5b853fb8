import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Lab } from '@/labs/runtime/define-lab';
import { LAB_MARK, TRACKS, type LabFile, type LabInfo, type TextBlock, type Track } from '@/lib/exercise/lab';
import { MAX_CASES } from '@/lib/exercise/sandbox-messages';
import { YamlFile } from '@/lib/sim/story/yaml-file';

const COMPLETIONS = z.record(z.string(), z.string());

const WORDS = z.strictObject({
  title: z.string(),
  summary: z.string(),
  lesson: z.string(),
  track: z.enum(Object.keys(TRACKS) as Track[]).optional(),
  place: z.int().min(1).default(1),
  text: z.string(),
  completions: COMPLETIONS.default({}),
  hints: z.array(z.string()).default([]),
  moral: z.string().default(''),
});

const CONSOLE_NOTES = {
  [LAB_MARK.log]: { text: 'log: {text}' },
  [LAB_MARK.error]: { text: '{text}', fault: true },
};

function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  const file = new YamlFile(path, readFileSync(path, 'utf8'));
  const content = file.read(schema);
  if (!content) throw new Error(file.problems.join('\n'));
  return content;
}

function paragraphOf(text: string): TextBlock {
  return text.startsWith('> ') ? { paragraph: text.slice(2), task: true } : { paragraph: text };
}

/** Blank lines separate paragraphs, `>` marks the task, and three backticks fence code. */
function blocksOf(text: string): TextBlock[] {
  return text
    .split(/^```.*\n?/m)
    .flatMap((part, index): TextBlock[] =>
      index % 2 === 1
        ? [{ code: part.trimEnd() }]
        : part
            .split(/\n\s*\n/)
            .flatMap((paragraph) => (paragraph.trim() ? paragraphOf(paragraph.trim()) : [])),
    );
}

function readFiles(id: string, { files, given = [], goals }: Lab): LabFile[] {
  const read = (path: string): string => readFileSync(`labs/${path}`, 'utf8');
  return [
    ...files.map((name) => ({
      name,
      start: read(`${id}/start/${name}`),
      solution: read(`${id}/${goals.length > 0 ? 'solution' : 'start'}/${name}`),
    })),
    ...given.map((name) => ({
      name,
      start: read(existsSync(`labs/${id}/start/${name}`) ? `${id}/start/${name}` : `shared/${name}`),
    })),
  ];
}

/** Joins a lab's code to the words and files in its folder. `place` is its position in its track. */
export function readLab(id: string, lab: Lab): Omit<LabInfo, 'opening'> & { place: number } {
  if (lab.cases.length > MAX_CASES) throw new Error(`labs/${id}: A lab can have at most ${MAX_CASES} cases.`);
  const { text, completions, ...words } = readYaml(`labs/${id}/lab.yaml`, WORDS);
  const files = readFiles(id, lab);
  const code = files.map(({ start, solution }) => start + solution).join('');
  const groups = Object.entries(readYaml('labs/completions.yaml', z.record(z.string(), COMPLETIONS)))
    .filter(([name]) => name === 'always' || code.includes(name))
    .map(([, group]) => group);
  return {
    id,
    ...words,
    text: blocksOf(text),
    files,
    completions: Object.entries<string>(Object.assign({}, ...groups, completions)).map(([name, detail]) => ({
      name,
      detail,
    })),
    program: lab.program,
    you: lab.you,
    views: lab.views,
    notes: { ...CONSOLE_NOTES, ...lab.notes },
  };
}
