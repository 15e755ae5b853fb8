import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Files, LabInfo } from '@/lib/exercise/lab';

interface DownloadButtonProps {
  lab: Pick<LabInfo, 'id' | 'program'>;
  files: Files;
  runtimeUrl: string;
}

export function DownloadButton({ lab, files, runtimeUrl }: DownloadButtonProps): ReactNode {
  const [failed, setFailed] = useState(false);

  async function save(): Promise<void> {
    setFailed(false);
    try {
      await (await import('./download-code')).downloadCode(lab.id, lab.program, files, runtimeUrl);
    } catch {
      setFailed(true);
    }
  }

  return (
    <span className="relative shrink-0">
      <button
        type="button"
        title={
          lab.program.endsWith('server')
            ? 'Download a project that runs with npm start'
            : 'Download your file'
        }
        className="flex h-9 items-center gap-1.5 rounded-lg px-2 text-sm font-semibold text-quiet hover:text-ink"
        onClick={() => void save()}
      >
        <Download aria-hidden className="size-4" />
        <span className="@max-md:sr-only">Download</span>
      </button>
      {failed && (
        <span
          role="alert"
          className="absolute top-full right-0 z-10 w-52 rounded-lg border bg-panel p-2 text-ui/5 text-fault"
        >
          The download couldn’t be prepared. Check your connection, and try again.
        </span>
      )}
    </span>
  );
}
