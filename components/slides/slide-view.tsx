import { memo, Suspense, useMemo, useState, type ReactNode } from 'react';
import { DemoBoundary } from '../player/boundary';
import { Player } from '../player/player';
import { Playback } from '../player/playback/playback';
import { usePlayback } from '../player/playback/use-playback';
import { RichText } from '../ui/rich-text';
import { KeptChoices, type Choices } from '../views/choice';
import { draw } from './content';
import { formatMinutes, nameOf, type Slide, type SlideDemo } from './deck';
import { useFit } from './use-fit';

/** A canvas of fixed size, scaled to the room that it is given. */
export function Canvas({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={`slide-frame ${className}`}>
      <div className="slide-canvas">{children}</div>
    </div>
  );
}

/** A request and its reply, as the diagrams draw them. */
function Wires(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 200 52" strokeWidth={1.6} strokeLinejoin="round" className="slide-wires">
      <path d="M1 0v52M199 0v52" className="stroke-line" />
      <path d="M2 8l186 12M188 16.5l8 4-8.5 3z" className="fill-client stroke-client" />
      <path d="M198 31L12 43" strokeDasharray="5 4" className="stroke-server" />
      <path d="M12 39.5l-8 4 8.5 3z" className="fill-server stroke-server" />
    </svg>
  );
}

function SlideView({ slide, children }: { slide: Slide; children: ReactNode }): ReactNode {
  const { id, title, layout, large, minutes, body, demo } = slide;
  const fitted = useFit(id);
  return (
    <article
      data-slide={id}
      data-layout={layout}
      data-large={large ? '' : undefined}
      data-has-demo={demo && ''}
      className="slide"
    >
      {layout === 'title' && <Wires />}
      <header className={title ? undefined : 'sr-only'}>
        <h1>
          <RichText text={nameOf(slide)} />
        </h1>
        {layout === 'exercise' && <p>Exercise{minutes && `, ${formatMinutes(minutes)}`}</p>}
      </header>
      <div ref={fitted} className="slide-body">
        {draw(body)}
      </div>
      {children}
    </article>
  );
}

function LiveDemo({ playback }: { playback: Playback }): ReactNode {
  const choices = usePlayback(playback, (state) => state.choices);
  const kept = useMemo(
    (): [Choices, (change: Choices) => void] => [
      choices ?? {},
      (change) => playback.update({ choices: { ...playback.getState().choices, ...change } }),
    ],
    [choices, playback],
  );
  return (
    <KeptChoices value={kept}>
      <DemoBoundary>
        <Suspense>
          <Player playback={playback} guided variant="slide" />
        </Suspense>
      </DemoBoundary>
    </KeptChoices>
  );
}

export function LiveSlide({ slide, playback }: { slide: Slide; playback: Playback | undefined }): ReactNode {
  return <SlideView slide={slide}>{playback && <LiveDemo playback={playback} />}</SlideView>;
}

function StillDemo({ demo: { poster, choices } }: { demo: SlideDemo }): ReactNode {
  const [playback] = useState(() => new Playback({ poster }));
  return (
    <KeptChoices value={[choices, () => {}]}>
      <DemoBoundary>
        <Player playback={playback} guided variant="slide-still" controls="none" />
      </DemoBoundary>
    </KeptChoices>
  );
}

/** A slide that is only looked at, with its demo at the key step. It suspends while a view is fetched. */
export const StillSlide = memo(function StillSlide({
  slide,
  number,
}: {
  slide: Slide;
  number?: number;
}): ReactNode {
  return (
    <div inert className="slide-still">
      <Canvas>
        <SlideView slide={slide}>{slide.demo && <StillDemo demo={slide.demo} />}</SlideView>
        {number && <p className="slide-bar">{number}</p>}
      </Canvas>
    </div>
  );
});
