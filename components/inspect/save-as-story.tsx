import { Suspense, useRef, useState, type ReactNode } from 'react';
import { makerInWorker, type Maker } from '../story-editor/maker';
import { lazyPane } from '../ui/lazy-pane';
import { Modal } from '../ui/modal';
import type { Inspection } from './inspection';

const StoryEditor = lazyPane(() => import('../story-editor/story-editor'));

/** Opens the caption editor on the traffic so far. */
export function SaveAsStory({
  inspection,
  draftName,
}: {
  inspection: Inspection;
  draftName: string;
}): ReactNode {
  const [maker, setMaker] = useState<Maker>();
  const dialog = useRef<HTMLDialogElement>(null);

  async function open(): Promise<void> {
    await inspection.log.startStory();
    setMaker(makerInWorker(inspection.log.storyMaker));
  }

  return (
    <>
      <button type="button" aria-haspopup="dialog" className="btn" onClick={open}>
        Save as story
      </button>
      {maker && (
        <Modal
          ref={dialog}
          aria-label="Save as story"
          onClose={() => setMaker(undefined)}
          className="@container mx-auto mt-3 max-h-[calc(100dvh-1.5rem)] w-[calc(100vw-1rem)] max-w-288 overscroll-contain rounded-xl border bg-panel text-ink backdrop:bg-[#0008]"
        >
          <div className="sticky top-0 z-10 flex items-center gap-4 border-b bg-panel px-4 py-2.5">
            <h2 className="font-serif text-xl/7 font-semibold tracking-tight whitespace-nowrap">
              Save as story
            </h2>
            <p className="text-ui text-quiet @max-2xl:hidden">
              Pick a few messages and caption them, for your docs, slides or README.
            </p>
            <button type="button" className="btn ml-auto" onClick={() => dialog.current?.close()}>
              Close
            </button>
          </div>
          <Suspense>
            <StoryEditor maker={maker} draftName={draftName} />
          </Suspense>
        </Modal>
      )}
    </>
  );
}
