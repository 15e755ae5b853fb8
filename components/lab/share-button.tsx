import { Link } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { CODE_FRAGMENT, encodeCode } from '@/lib/exercise/code-link';
import type { Files, LabInfo } from '@/lib/exercise/lab';
import { LinkBox } from '../ui/link-box';
import { Modal } from '../ui/modal';
import { editableFiles } from './lab-draft';

interface ShareButtonProps {
  lab: Pick<LabInfo, 'id' | 'files'>;
  files: Files;
}

/** Gives a link to this page that carries the code as it stands. */
export function ShareButton({ lab, files }: ShareButtonProps): ReactNode {
  const [shared, setShared] = useState<Files>();
  const make = useCallback(
    async () => CODE_FRAGMENT + (await encodeCode(lab.id, shared ?? {})),
    [lab.id, shared],
  );
  return (
    <>
      <button
        type="button"
        title="Get a link that carries this code"
        className="flex h-9 shrink-0 items-center gap-1.5 rounded-lg px-2 text-sm font-semibold text-quiet hover:text-ink"
        onClick={() =>
          setShared(Object.fromEntries(editableFiles(lab.files).map(({ name }) => [name, files[name] ?? ''])))
        }
      >
        <Link aria-hidden className="size-4" />
        <span className="@max-md:sr-only">Share</span>
      </button>
      {shared && (
        <Modal
          aria-label="Share your code"
          onClose={() => setShared(undefined)}
          className="m-auto w-lg rounded-xl border bg-panel text-ink shadow-xl backdrop:bg-[#0006]"
        >
          <p className="px-4 pt-4 text-note font-semibold">Share your code</p>
          <LinkBox make={make}>
            The code is in the link itself, and nothing is uploaded. Whoever opens the link can read the code
            before they run it.
          </LinkBox>
          <form method="dialog" className="px-4 pb-4 text-right">
            <button className="btn">Close</button>
          </form>
        </Modal>
      )}
    </>
  );
}
