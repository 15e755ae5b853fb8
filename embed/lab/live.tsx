// The script with the workbench, the playground and the editor.
import { EditorView } from '@codemirror/view';
import { LAB_PREFIX } from '@/components/exercises/progress';
import { ProgressStore } from '@/components/exercises/progress-store';
import { draftOf } from '@/components/lab/lab-draft';
import { LabStore } from '@/components/lab/use-lab-entry';
import { handOver } from '@/components/ui/load-script';
import type { LabInfo } from '@/lib/exercise/lab';
import { adoptStyles } from '../adopt-styles';
import type { Controller } from '../frame/content';
import { tellHost } from '../frame/host';
import { live, still } from '../frame/still';
import { mount } from '../mount';
import { FramedLab } from './framed-lab';

export type StartLab = typeof startLab;

/** An embed uses no storage. The element keeps the edits instead, because a frame loads again whenever it is moved. */
function storeInElement(edits: string | undefined): ProgressStore {
  const store = new ProgressStore(() => ({
    getItem: () => edits ?? null,
    setItem: (_, text) => tellHost({ wirewalk: 'edits', edits: (edits = text) }),
  }));
  store.refresh();
  return store;
}

/** Moves the cursor from the still's text area to the editor, which may itself still be a text area. */
function takeCursorFrom({ selectionStart: anchor, selectionEnd: head }: HTMLTextAreaElement): void {
  still.remove();
  const editor = EditorView.findFromDOM(live);
  const plain = live.querySelector<HTMLTextAreaElement>('[data-editor] textarea');
  editor?.dispatch({ selection: { anchor, head }, scrollIntoView: true });
  plain?.setSelectionRange(anchor, head);
  (editor ?? plain)?.focus();
}

/** `box` is the still's text area. The reader can type in it until this is done. */
async function startLab(
  lab: LabInfo,
  edits: string | undefined,
  box: HTMLTextAreaElement,
): Promise<Controller> {
  const store = storeInElement(edits);
  box.oninput = () =>
    store.update(LAB_PREFIX + lab.id, (entry) => ({
      ...entry,
      draft: draftOf(lab.files, entry).with(0, box.value),
    }));
  if (box.value !== box.defaultValue) box.dispatchEvent(new Event('input'));
  adoptStyles(LAB_CSS);
  await mount(
    live,
    <LabStore value={store}>
      <FramedLab lab={lab} />
    </LabStore>,
    '[data-lab][data-live]',
  );
  if (document.activeElement === box) takeCursorFrom(box);
  const unsupported = (): boolean => false;
  return {
    play() {
      const run = live.querySelector<HTMLElement>('[data-run]');
      run?.click();
      return Boolean(run);
    },
    pause: unsupported,
    next: unsupported,
    previous: unsupported,
  };
}

handOver(startLab);
