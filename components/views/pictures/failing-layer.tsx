import { Check, Minus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PictureProps } from '.';
import { checkLayers } from './layer-checks';

const LOOKS = {
  yes: { Icon: Check, word: 'Yes', row: '', dot: 'border-server bg-server text-panel' },
  no: { Icon: X, word: 'No', row: 'border-fault bg-fault/8', dot: 'border-fault bg-fault text-panel' },
  unused: { Icon: Minus, word: 'Not used', row: '', dot: 'text-quiet' },
  open: { Icon: undefined, word: '', row: 'border-dashed text-quiet', dot: '' },
};

/** The layers that a message depends on. Their answers would give a puzzle away, so the reader has to ask for them. */
export default function FailingLayer({ history, cursorMs, view }: PictureProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div role="group" aria-label={view.title} className="flex h-full flex-col gap-2 px-4 py-3">
      <div className="flex items-center justify-between">
        <p className="text-tiny/4 font-semibold tracking-wide text-quiet uppercase">{view.title}</p>
        <button
          type="button"
          className="min-h-6 text-ui font-semibold text-client hover:underline"
          onClick={() => setShown(!shown)}
        >
          {shown ? 'Hide the hint' : 'Show a hint'}
        </button>
      </div>
      <ol className="grid max-h-84 grow grid-cols-1 grid-rows-5 gap-1.5">
        {checkLayers(history, cursorMs).map(({ layer, question, answer: found }) => {
          const answer = shown ? found : 'open';
          const { Icon, word, row, dot } = LOOKS[answer];
          return (
            <li
              key={layer}
              data-answer={answer}
              className={`flex items-center gap-3 rounded-lg border px-3 py-0.5 motion-safe:transition-colors ${row}`}
            >
              <span className={`grid size-6 shrink-0 place-items-center rounded-full border-[1.5px] ${dot}`}>
                {Icon && <Icon aria-hidden className="size-3.5" strokeWidth={3} />}
              </span>
              <span className="min-w-0 grow">
                <span className="block text-sm/4.5 font-semibold">{layer} </span>
                <span className="block text-xs/4 text-quiet">{question} </span>
              </span>
              <span className="shrink-0 text-xs font-semibold">{word}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
