import { useEffect, useState, type ReactNode } from 'react';
import { loadEngine, type LoadDemo } from '../player/sources/demo-source';
import { fetchAllPanes } from '../ui/lazy-pane';
import { piecesOf, type Slide } from './deck';

/** Whatever fails here says so when the reader first needs it. */
async function fetchCode(slides: Slide[], load: LoadDemo): Promise<void> {
  // Panes come first: the next slide needs a view sooner than any button needs the engine.
  await fetchAllPanes();
  const ids = new Set(slides.flatMap(({ demo }) => demo?.poster.demo?.id ?? []));
  await Promise.allSettled([...ids].map((id) => loadEngine(load, id)));
}

/**
 * Fetches all that a deck can need as soon as it opens, so that a talk outlives its network or its
 * server. Printing relies on this too, since it cannot wait for a view or an image.
 */
export function FetchAhead({ slides, load }: { slides: Slide[]; load: LoadDemo }): ReactNode {
  const [done, setDone] = useState(false);
  useEffect(() => void fetchCode(slides, load).then(() => setDone(true)), [slides, load]);
  return (
    <div hidden data-fetching={done ? 'done' : 'code'}>
      {piecesOf(slides.flatMap(({ body }) => body)).map(
        (piece, index) => 'src' in piece && <img key={index} src={piece.src} alt="" />,
      )}
    </div>
  );
}
