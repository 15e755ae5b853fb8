import { useEffect, useState, type ReactNode } from 'react';
import { fetchAllPanes } from '../ui/lazy-pane';
import { HowToStart } from './how-to-start';
import { Inspection } from './inspection';
import { OffersPane } from './offers-pane';
import { OutputPane } from './output-pane';
import { ServerBar } from './server-bar';
import { useInspection } from './use-inspection';
import { WirePane } from './wire-pane';

function Workspace({ inspection }: { inspection: Inspection }): ReactNode {
  const session = useInspection(inspection, 'session');
  const absence = useInspection(inspection, 'absence');
  const player = useInspection(inspection, 'player');
  // The command serves this page's code too, and the page should still work after the command has ended.
  useEffect(() => void (player && fetchAllPanes()), [player]);
  if (!session || !player) return <HowToStart absence={absence} />;
  const watching = session.via === 'file';
  return (
    <div className="inspect" data-watching={watching || undefined}>
      <ServerBar inspection={inspection} session={session} />
      <div className="inspect-panes">
        {!watching && <OffersPane inspection={inspection} session={session} />}
        <OutputPane inspection={inspection} session={session} />
        <WirePane inspection={inspection} player={player} />
      </div>
    </div>
  );
}

/** The page that `wirewalk inspect` prints the URL of. `inspect.css` lays it out. */
export function Inspect(): ReactNode {
  const [inspection, setInspection] = useState<Inspection | null>();
  useEffect(() => {
    const token = new URLSearchParams(location.search).get('token');
    const opened = token ? new Inspection(token) : null;
    // eslint-disable-next-line react-hooks/set-state-in-effect -- The address and workers exist only in the browser.
    setInspection(opened);
    return () => opened?.close();
  }, []);
  if (inspection) return <Workspace inspection={inspection} />;
  return <HowToStart absence={inspection === null ? 'no-command' : undefined} />;
}
