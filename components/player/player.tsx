import { useEffect, useRef, type ReactNode } from 'react';
import { DraftScope } from '../ui/drafts';
import { ProgressBar } from '../ui/progress-bar';
import { useChoice } from '../views/choice';
import { usePreloadedDialog } from './controls/dialog';
import { More } from './controls/more';
import { passFocusToNext } from './controls/pass-focus';
import { StepButtons } from './controls/step-buttons';
import { FullToolbar, Toolbar } from './controls/toolbar';
import type { DemoTools } from './demo-tools';
import { Footnote } from './footnote';
import { Caption } from './panes/caption';
import { Drawer } from './panes/drawer';
import { InspectorPane } from './panes/inspector-pane';
import { arrange, Panes } from './panes/panes';
import { Strips } from './panes/stage';
import { useInspecting } from './panes/use-inspecting';
import type { Playback } from './playback/playback';
import { usePlayback } from './playback/use-playback';

const TEXT_BUTTON = 'min-h-6 font-semibold text-client hover:underline print:hidden';

interface PlayerProps {
  playback: Playback;
  /** Tells figures of one demo apart. */
  subtitle?: string;
  /** Without these, there is no Check, Share or Embed. */
  tools?: DemoTools;
  /** `playback` leaves out the demo's own actions and knobs, and `none` leaves out every button. */
  controls?: 'demo' | 'playback' | 'none';
  /** A guided figure shows only the controls that its story features. The rest are under More, which starts closed. */
  guided?: boolean;
  /** A guided figure draws the rest of its story faintly, unless that would give away the answer to a question. */
  hideFuture?: boolean;
  /** Whether to say what the demo simplifies. A page need say it only once. */
  footnote?: boolean;
  /** On a slide, the player fills the room that is left, with larger text. See `slide-variant.css`. */
  variant?: 'page' | 'slide' | 'slide-still';
  /** Called when the reader presses More. */
  onMore?(): void;
  /** Shown under the caption. */
  children?: ReactNode;
}

/** Apart from the player, so that a long simulation's progress does not draw every view again. */
function Loading({ playback }: { playback: Playback }): ReactNode {
  const loading = usePlayback(playback, (state) => state.loading);
  return (
    loading && (
      <div className="relative z-10">
        <div className="absolute inset-x-0 border-b bg-panel">
          <ProgressBar {...loading} />
        </div>
      </div>
    )
  );
}

export function Player({
  playback,
  subtitle,
  tools,
  controls = 'demo',
  guided = false,
  hideFuture = false,
  footnote = true,
  variant = 'page',
  onMore,
  children,
}: PlayerProps): ReactNode {
  const { title, views, demo, recording } = usePlayback(playback, (state) => state.poster);
  const notice = usePlayback(playback, (state) => state.notice);
  const comparing = usePlayback(playback, (state) => state.compared !== undefined);
  const changed = usePlayback(playback, (state) => state.recording !== playback.source.poster.recording);
  const [moreChoice, setMore] = useChoice('more', guided ? '' : 'open');
  const [inspecting, setInspecting] = useInspecting(playback, guided && variant === 'page');
  const frame = useRef<HTMLElement & { earlyTap?: HTMLElement }>(null);

  useEffect(() => {
    const observer = new IntersectionObserver((changes) =>
      playback.setOnScreen(changes.at(-1)?.isIntersecting ?? true),
    );
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      playback.setOnScreen(false);
    };
  }, [playback]);

  // See `app/_site/early-taps.ts`.
  useEffect(() => {
    if (frame.current?.toggleAttribute('data-live', true)) frame.current.earlyTap?.click();
  }, []);

  const { screen, main, side } = arrange(views, comparing);
  const more = moreChoice === 'open' && controls !== 'none';
  const canInspect = ![main, ...side].some(({ type }) => type === 'inspector');
  // The inspector stands beside a sequence diagram that is alone. Anything else needs its whole width.
  const roomBeside = main.type === 'sequence' && side.length === 0 && !screen && !comparing;
  const inspector = canInspect && inspecting && (roomBeside ? 'beside' : 'below');
  usePreloadedDialog(playback);
  const featured = demo?.featured ?? [];
  function pick(id: number, compared?: boolean): void {
    playback.pick(id, compared);
    if (!comparing && controls !== 'none') setInspecting(true);
  }
  function toggleMore(): void {
    setMore(more ? '' : 'open');
    onMore?.();
  }
  function startOver(): void {
    passFocusToNext();
    void playback.reset(playback.source.poster);
  }

  const figure = (
    <section
      ref={frame}
      aria-label={`Demo: ${title}${subtitle ? `. ${subtitle}` : ''}`}
      data-demo={demo?.id ?? ''}
      data-story={recording.run?.story}
      data-variant={variant}
      data-brief={guided && !more ? '' : undefined}
      className="@container font-sans leading-normal slide:text-[16px]/normal slide-fit:flex slide-fit:min-h-0 slide-fit:flex-[1_1_0] slide-fit:flex-col slide-fit:[--control-height:27px]"
    >
      <div
        data-part="frame"
        className="overflow-hidden rounded-xl border bg-panel text-ink slide-flow:overflow-clip slide-fit:flex slide-fit:min-h-0 slide-fit:flex-[1_1_0] slide-fit:flex-col slide-fit:rounded-[9px]"
      >
        {controls === 'demo' && !guided && <FullToolbar playback={playback} />}
        {notice && (
          <p role="alert" className="border-b px-4 py-2.5 text-sm [overflow-wrap:anywhere] text-fault">
            {notice}
          </p>
        )}
        <Loading playback={playback} />
        <Panes
          playback={playback}
          screen={screen}
          main={main}
          side={inspector === 'beside' ? [{ type: 'inspector' }] : side}
          guidance={guided ? { hideFuture } : undefined}
          onPick={pick}
        >
          <Strips playback={playback} />
          <div className="flex flex-col gap-x-6 gap-y-2 border-t px-3 pt-2 pb-3 @xl:flex-row @xl:items-center @xl:px-5 slide-flow:sticky slide-flow:bottom-[48px] slide-flow:z-2 slide-flow:bg-panel slide-fit:px-5 slide-fit:py-1.5">
            <Caption playback={playback}>
              {canInspect && controls !== 'none' && (
                <button
                  type="button"
                  data-inspect
                  aria-expanded={inspecting}
                  className={TEXT_BUTTON}
                  onClick={() => setInspecting(!inspecting)}
                >
                  {inspecting ? 'Hide the message' : 'See the message'}
                </button>
              )}
              {guided && changed && recording.run && controls !== 'none' && (
                <button type="button" className={TEXT_BUTTON} onClick={startOver}>
                  Start over
                </button>
              )}
            </Caption>
            {controls !== 'none' && (
              <StepButtons playback={playback} guided={guided} more={more} onMore={toggleMore} />
            )}
          </div>
          {children}
          {controls === 'demo' && guided && (
            <Toolbar playback={playback} shows={(id) => featured.includes(id)} heading="Try it" />
          )}
          {more && controls === 'demo' && guided && (
            <Toolbar playback={playback} shows={(id) => !featured.includes(id)} />
          )}
          {more && <More playback={playback} tools={tools} linked={guided} />}
          {inspector === 'below' && (
            <Drawer>
              <div className="h-88">
                <InspectorPane playback={playback} />
              </div>
            </Drawer>
          )}
        </Panes>
      </div>
      {footnote && demo && <Footnote simplified={demo.simplified} />}
    </section>
  );
  return <DraftScope value={JSON.stringify(playback.source.poster.recording.run)}>{figure}</DraftScope>;
}
