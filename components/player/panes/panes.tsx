import type { ReactNode } from 'react';
import type { View } from '@/lib/sim/demo';
import { isScreen, isStrip } from '@/lib/sim/views';
import { heightOf } from '../../views/any-view';
import { DialogBox } from '../controls/dialog';
import type { Playback } from '../playback/playback';
import { usePlayback } from '../playback/use-playback';
import { Fetching } from './fetching';
import { ComparePane, SidePane, ViewPane, type OnPick } from './stage';
import type { Guidance } from '../../views/guidance';

/** A poster's views, by where they go. */
export interface Arrangement {
  /** What the person sees. It stands to the left of the main pane, or above it on a phone. */
  screen: View | undefined;
  main: View;
  side: View[];
}

/** Two runs side by side take all the room. A screen is the main pane if there is no other. */
export function arrange(views: View[], comparing: boolean): Arrangement {
  const panes = views.filter((view) => !isStrip(view));
  const screen = panes.length > 1 ? panes.find(isScreen) : undefined;
  const [main, ...side] = panes.filter((view) => view !== screen) as [View, ...View[]];
  return comparing ? { screen: undefined, main, side: [] } : { screen, main, side };
}

const HEADING =
  'text-tiny/4 font-semibold tracking-wide text-quiet uppercase @max-2xl:hidden slide-fit:hidden';
const WITH_SCREEN = '@2xl:grid-cols-[minmax(15rem,1fr)_minmax(0,2.1fr)]';
const WITH_SIDE = '@3xl:grid-cols-[minmax(0,7fr)_minmax(0,5fr)] @3xl:grid-rows-[minmax(0,1fr)_auto]';
/** A picture's labels grow with it, so on a slide the pane or dialog beside it gets only what 38 characters need. */
const NARROW_SIDE = 'slide-fit:has-[[data-part=side],[data-dialog]]:grid-cols-[minmax(0,1fr)_330px]';
/** On a slide a drawer takes the right-hand column, so the picture moves over and the screen makes way. */
const ROOM_FOR_DRAWER =
  'slide-fit:has-data-[part=drawer]:grid-cols-[58%_42%]! slide-fit:has-data-[part=drawer]:*:data-[part=screen]:hidden';

/**
 * On a phone, a sequence diagram and the pane under it share one height. The diagram gives up the room that
 * the pane needs, so the caption and Next stay on the screen and don't move. A picture that scrolls keeps within
 * `--most-side`.
 */
const SHARED_HEIGHT = {
  both: 'flex min-h-124 flex-col @max-3xl:[--most-side:22rem] @lg:min-h-152 @3xl:contents',
  main: '@max-3xl:relative @max-3xl:min-h-48 @max-3xl:grow @max-3xl:**:data-sequence:absolute @max-3xl:**:data-sequence:inset-0 @max-3xl:**:data-sequence:h-full!',
};

/** These views don't scroll, so on a phone they need no fixed height. */
const SIZED_BY_CONTENT: View['type'][] = ['chart', 'hexagon', 'machine', 'pipeline', 'sightings', 'topology'];
const PHONE_FIT = '@max-lg:h-auto @max-lg:[container-type:normal]';

interface PanesProps extends Arrangement {
  playback: Playback;
  guidance: Guidance;
  onPick: OnPick;
  /** The caption and the controls. */
  children: ReactNode;
}

export function Panes({ playback, screen, main, side, guidance, onPick, children }: PanesProps): ReactNode {
  const story = usePlayback(playback, (state) => state.poster.recording.run?.story);
  const comparing = usePlayback(playback, (state) => state.compared !== undefined);
  const beside = side.length > 0 && !screen;
  // On a phone, a guided figure stacks a timeline and its picture above the caption. Any other side pane
  // goes after the controls, so that they stay by the picture.
  const sideIsSequence = side.length === 1 && side[0]?.type === 'sequence';
  const mainIsTimeline = main.type === 'sequence' || main.type === 'lanes';
  const above = beside && guidance && (sideIsSequence || (mainIsTimeline && side[0]?.type !== 'inspector'));
  const shared = above && main.type === 'sequence';
  const sideHeight = !above ? 'h-96' : sideIsSequence ? 'h-52 @max-3xl:**:data-sequence:h-full!' : 'h-76';
  // On a phone, a drawing takes the height that it needs. Lists scroll in a fixed one.
  const fitted = side.every((view) => view.type === 'board' && view.picture);
  const fittedOnPhone = side.every((view) => SIZED_BY_CONTENT.includes(view.type) || 'picture' in view);
  const pictured = !comparing && !screen && (main.type === 'topology' || main.type === 'hexagon');
  const height = comparing || (guidance && main.type === 'sequence') ? '' : heightOf(main);
  return (
    <div
      data-part="panes"
      className={`grid grid-cols-1 slide-flow:flex slide-flow:flex-col slide-fit:relative slide-fit:min-h-0 slide-fit:flex-[1_1_0] slide-fit:grid-rows-[minmax(0,1fr)] ${screen ? WITH_SCREEN : beside ? WITH_SIDE : ''} ${pictured ? NARROW_SIDE : ''} ${comparing ? '' : ROOM_FOR_DRAWER}`}
    >
      {screen && (
        <div
          data-part="screen"
          className="flex h-44 flex-col gap-2 bg-well p-2 has-data-app:h-64 has-data-dialog:h-72 @2xl:h-auto! @2xl:min-h-80 @2xl:px-5 @2xl:pt-4 @2xl:pb-5 slide-fit:min-h-0 slide-fit:p-3"
        >
          <p className={HEADING}>What you see</p>
          <div className="min-h-0 grow [contain:size]">
            <Fetching key={story} playback={playback}>
              <ViewPane playback={playback} view={screen} onPick={onPick} />
            </Fetching>
          </div>
        </div>
      )}
      <div data-part="stack" className={shared ? SHARED_HEIGHT.both : 'contents'}>
        <div
          data-part="main"
          className={`min-w-0 slide-fit:h-auto slide-fit:min-h-0 ${beside ? '@3xl:row-span-2 @3xl:min-h-80 @3xl:border-r' : ''} ${screen ? 'relative @2xl:pt-6 slide-fit:pt-0' : ''} ${shared ? SHARED_HEIGHT.main : height}`}
        >
          {screen && (
            <p className={`absolute top-4 left-5 ${HEADING}`}>
              {main.type === 'pipeline' ? 'Inside the server' : 'On the wire'}
            </p>
          )}
          <Fetching key={`${story} ${comparing}`} playback={playback}>
            {comparing && main.type !== 'inspector' ? (
              <ComparePane playback={playback} guidance={guidance} onPick={onPick} />
            ) : (
              <ViewPane playback={playback} view={main} guidance={guidance} onPick={onPick} />
            )}
          </Fetching>
        </div>
        {side.length > 0 && (
          <div
            data-part="side"
            className={`border-t ${above ? '' : 'order-last'} ${fitted ? '' : `[container-type:size] ${sideHeight} ${fittedOnPhone ? PHONE_FIT : ''}`} ${beside ? '@3xl:order-none @3xl:col-start-2 @3xl:row-start-1 @3xl:h-auto @3xl:border-t-0 @3xl:[container-type:size]' : 'col-span-full slide-fit:hidden'}`}
          >
            <SidePane key={story} playback={playback} views={side} guidance={guidance} onPick={onPick} />
          </div>
        )}
      </div>
      {!isScreen(screen ?? main) && (
        <DialogBox
          playback={playback}
          className={`m-3 self-end slide-flow:self-stretch slide-fit:m-2 slide-fit:mt-1.5 ${beside ? '@3xl:col-start-2 @3xl:row-start-2 @3xl:mt-0' : '@3xl:mx-auto @3xl:w-md'}`}
        />
      )}
      <div className="col-span-full slide-flow:contents">{children}</div>
    </div>
  );
}
