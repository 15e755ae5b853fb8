import { describe, expect, test } from 'vitest';
import type { Lab } from '@/labs/runtime/define-lab';
import { filesOf, isSolved, type LabResult } from '@/lib/exercise/lab';
import { readResult } from '@/lib/exercise/read-result';
import { readLab } from '@/scripts/labs/read-lab';
import { runInNode } from '@/scripts/labs/run-in-node';

/** The whole text of the lab's first file, or replacements to make in the solution's. */
export type Code = string | [old: string | RegExp, replacement: string][];

interface Wrong {
  code: Code;
  /** Part of the problem's message, or of the reason for a goal that is missed. */
  why: string | RegExp;
}

interface Answers {
  /** Why the starting files fail. */
  start: string | RegExp;
  /** Correct answers that are written differently from the solution. */
  others: Record<string, Code>;
  /** It gets the first case right, and no other. */
  hardCoded: Wrong;
  mistakes: Record<string, Wrong>;
}

export function reasons({ problem, verdicts }: LabResult) {
  return [problem?.message, ...verdicts.map(({ miss }) => miss?.why)].filter(Boolean).join('\n');
}

/** Returns a function that runs the lab with the solution's files, but with `code` in the first. */
export function runnerFor(id: string, lab: Lab) {
  const files = filesOf(readLab(id, lab), 'solution');
  return (code: Code = []) => {
    let text = typeof code === 'string' ? code : files[lab.files[0]];
    for (const [old, replacement] of typeof code === 'string' ? [] : code) {
      expect(text).toMatch(old);
      text = text.replace(old, () => replacement);
    }
    return runInNode(lab, { files: { ...files, [lab.files[0]]: text } });
  };
}

/** The tests that every lab has. */
export function testLab(id: string, lab: Lab, { start, others, hardCoded, mistakes }: Answers) {
  const run = runnerFor(id, lab);
  const expectSolved = (result: LabResult) => {
    expect(reasons(result)).toBe('');
    expect(isSolved(result)).toBe(true);
  };
  describe(`the lab ${id}`, () => {
    test('the text states the task in its second paragraph', () => {
      expect(readLab(id, lab).text[1]).toMatchObject({ task: true });
    });

    test('the starting code runs, and fails in a way that the first diagram shows', async () => {
      const result = await runInNode(lab, { files: filesOf(readLab(id, lab), 'start') });
      expect(result.problem).toBeUndefined();
      expect(reasons(result)).toMatch(start);
      expect(result.verdicts.some(({ miss }) => miss?.run === 0)).toBe(true);
      expect(result.runs[0].trace.entries.some(({ type }) => type === 'sent')).toBe(true);
    });

    test('the solution passes, with the same valid trace each time', async () => {
      const result = await run();
      expectSolved(result);
      expect(readResult(JSON.stringify(await run()))).toEqual(result);
    });

    test.each(Object.entries(others))('another answer passes: %s', async (_, code) =>
      expectSolved(await run(code)),
    );

    test('a hard-coded answer passes the example, and fails another case', async () => {
      const result = await run(hardCoded.code);
      expect(reasons(result)).toMatch(hardCoded.why);
      expect(result.verdicts.filter(({ miss }) => miss?.run === 0)).toEqual([]);
    });

    test.each(Object.entries(mistakes))('a mistake fails: %s', async (_, { code, why }) =>
      expect(reasons(await run(code))).toMatch(why),
    );
  });
}
