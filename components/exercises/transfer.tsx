import { useState, type ReactNode } from 'react';
import { count } from '@/lib/trace/describe';
import { download } from '../ui/download';
import { countDone } from './progress';
import { readProgressFile, writeProgress } from './progress-file';
import type { ProgressStore } from './progress-store';

/** Export and import of progress, as a file. */
export function Transfer({ store }: { store: ProgressStore }): ReactNode {
  const [report, setReport] = useState<{ text: string; failed?: true }>();

  function save(): void {
    download('wirewalk-progress.json', writeProgress(store.getState().progress));
  }

  async function load(file: File): Promise<void> {
    setReport(undefined);
    try {
      const imported = await readProgressFile(file);
      store.add(imported);
      const { challenges, labs, lessons } = countDone(imported);
      setReport({
        text: `Imported ${file.name}, with ${count(challenges, 'challenge')} solved, ${count(labs, 'lab')} solved and ${count(lessons, 'lesson')} done. If you had already typed an answer, it is still there. Press “Bring back” in that exercise to see the imported one.`,
      });
    } catch (error) {
      const text = `${file.name} was not imported, and nothing has changed. ${(error as Error).message}`;
      setReport({ text, failed: true });
    }
  }

  return (
    <div className="max-w-160">
      <div className="flex flex-wrap gap-2">
        <button type="button" className="btn" onClick={save}>
          Export progress
        </button>
        <label className="btn relative cursor-pointer outline-offset-2 has-focus-visible:outline-2 has-focus-visible:outline-client">
          Import progress
          <input
            type="file"
            className="sr-only"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) void load(file);
              // So that the same file can be chosen again.
              target.value = '';
            }}
          />
        </label>
      </div>
      <p
        role="status"
        data-transfer
        data-role={report?.failed ? 'fault' : 'quiet'}
        className="text-sm/5.5 [overflow-wrap:anywhere] not-empty:mt-3"
      >
        {report?.text}
      </p>
    </div>
  );
}
