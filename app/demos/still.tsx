'use client';

import type { ReactNode } from 'react';
import { LanesView } from '@/components/views/lanes-view';
import { SequenceView } from '@/components/views/sequence-view';
import type { Poster } from '@/lib/sim/poster';
import { readHistory } from '@/lib/trace/history';

/** A demo's main view as a picture. */
export function Still({ poster: { face, recording, stillMs } }: { poster: Poster }): ReactNode {
  const common = { history: readHistory(recording.trace), cursorMs: stillMs, onPick() {} };
  const lanes = face.views.find((view) => view.type === 'lanes');
  return (
    <div inert className="@container">
      {lanes ? (
        <LanesView
          {...common}
          lanes={lanes.lanes}
          meters={[]}
          knobs={recording.run.knobs}
          spanMs={recording.endMs}
        />
      ) : (
        <div className="h-84">
          <SequenceView {...common} notes={face.notes} />
        </div>
      )}
    </div>
  );
}
