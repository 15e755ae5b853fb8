import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Action } from '@/lib/sim/demo';
import type { MarkData } from '@/lib/trace/format';
import { lazyPane } from '../../ui/lazy-pane';
import { useEarlyText } from '../../ui/use-early-text';
import { useDraft } from '../../views/use-draft';
import { KnobControl } from './knob-control';
import { RevisionPicker } from './revision-picker';
import type { Playback } from '../playback/playback';
import { useDemoState, usePlayback } from '../playback/use-playback';

const Composer = lazyPane(() => import('./composer'));

interface ControlProps {
  action: Action;
  demoState: MarkData;
  onAct(value?: string): void;
}

interface ToolbarProps {
  playback: Playback;
  /** Says which actions and knobs to show. The revision picker's id is `revision`. */
  shows?(id: string): boolean;
  heading?: string;
  className?: string;
}

/** Every control of a demo. On a phone they fold away, so that the picture is on the first screen. */
export function FullToolbar({ playback }: { playback: Playback }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className="not-has-[[data-group]>*]:hidden">
      <button
        type="button"
        aria-expanded={open}
        className="flex h-10 w-full items-center gap-1.5 border-b px-3 text-ui font-semibold @lg:hidden"
        onClick={() => setOpen(!open)}
      >
        <ChevronRight aria-hidden className={`size-4 ${open ? 'rotate-90' : ''}`} />
        Controls
      </button>
      <Toolbar playback={playback} className={`border-b ${open ? '' : '@max-lg:hidden'}`} />
    </div>
  );
}

export function Toolbar({
  playback,
  shows = () => true,
  heading,
  className = 'border-t bg-well',
}: ToolbarProps): ReactNode {
  const demo = usePlayback(playback, (state) => state.poster.demo);
  const actions = Object.entries(demo?.actions ?? {}).filter(([id]) => shows(id));
  const knobs = Object.entries(demo?.knobs ?? {}).filter(([id]) => shows(id));
  const values = usePlayback(playback, (state) => state.recording.run?.knobs);
  const demoState = useDemoState(playback);
  return (
    <div
      data-toolbar
      className={`flex flex-wrap items-center gap-x-5 gap-y-1.5 px-3 py-2.5 not-has-[[data-group]>*]:hidden @xl:px-5 slide-fit:gap-x-4 slide-fit:gap-y-[3px] slide-fit:px-2.5 slide-fit:py-[5px] ${className}`}
    >
      {heading && <span className="-mr-1.5 text-ui font-semibold text-quiet @max-lg:hidden">{heading}</span>}
      <div
        data-group
        className={`flex max-w-full flex-wrap items-center gap-1.5 @lg:gap-2 empty:hidden ${actions.some(([, { editor }]) => editor) ? 'w-full' : ''}`}
      >
        {actions.map(([id, action]) => {
          const onAct = (value?: string): void => void playback.act(id, value);
          if (action.dialog) return null;
          if (action.editor)
            return (
              <Composer
                key={id}
                playback={playback}
                label={action.label}
                editor={action.editor}
                onSend={onAct}
              />
            );
          const Control = action.toggle ? ActionSwitch : action.field ? ActionField : ActionButton;
          return <Control key={id} action={action} demoState={demoState} onAct={onAct} />;
        })}
      </div>
      <div data-group className="flex w-full flex-wrap items-center gap-x-4 gap-y-1 empty:hidden @lg:w-auto">
        {knobs.map(([id, knob]) => (
          <KnobControl
            key={id}
            knob={knob}
            value={values?.[id] ?? knob.initial}
            onChange={(value) => playback.setKnobs({ [id]: value })}
          />
        ))}
        {shows('revision') && (
          <RevisionPicker playback={playback} besideField={actions.some(([, { field }]) => field)} />
        )}
      </div>
    </div>
  );
}

function isOff({ when, unless }: Action, demoState: MarkData): boolean {
  return Boolean((when && !demoState[when]) || (unless && demoState[unless]));
}

/** `aria-disabled` rather than `disabled`, so that a button keeps the focus when its own click turns it off. */
function ActionButton({ action, demoState, onAct }: ControlProps): ReactNode {
  const { label, tone } = action;
  const off = isOff(action, demoState);
  return (
    <button type="button" className="btn" data-tone={tone} aria-disabled={off} onClick={() => off || onAct()}>
      {label}
    </button>
  );
}

function ActionSwitch({ action: { label, toggle = '' }, demoState, onAct }: ControlProps): ReactNode {
  const on = Boolean(demoState[toggle]);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      onClick={() => onAct(on ? 'off' : 'on')}
      className="group flex h-8 items-center gap-2 px-1 text-xs font-medium @lg:px-1.5 @lg:text-ui slide-fit:h-(--control-height)"
    >
      <span className="h-4 w-7 rounded-full bg-quiet/40 p-0.5 transition-colors group-aria-checked:bg-ink">
        <span className="block size-3 rounded-full bg-panel group-aria-checked:translate-x-3 motion-safe:transition-transform" />
      </span>
      {label}
    </button>
  );
}

function ActionField({ action, demoState, onAct }: ControlProps): ReactNode {
  const { label, field } = action;
  const off = isOff(action, demoState);
  const [value, setValue] = useDraft(label, field?.initial ?? '');
  const text = useEarlyText(value, setValue);
  return (
    <div className="flex max-w-full @max-md:grow">
      <button
        type="button"
        className="btn rounded-r-none"
        aria-disabled={off}
        onClick={() => off || onAct(value)}
      >
        {label}
      </button>
      <input
        autoComplete="off"
        aria-label={`${label}: ${field?.label}`}
        placeholder={field?.label}
        title={field?.label}
        {...text}
        spellCheck={false}
        autoCapitalize="off"
        onChange={(event) => setValue(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && !off && onAct(value)}
        className="field field-sizing-content max-w-96 min-w-24 grow rounded-l-none border-l-0 bg-paper font-mono text-xs"
      />
    </div>
  );
}
