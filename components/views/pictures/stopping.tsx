import { Check, Hourglass, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PictureProps } from '.';
import { stopAttemptsAt, type Attempt } from './stop-attempts';

const STAIRS = [
  { name: 'Close stdin', meaning: '“I’m finished”', height: 'h-3/5' },
  { name: 'SIGTERM', meaning: '“Please stop”', height: 'h-4/5' },
  { name: 'SIGKILL', meaning: '“Stop right now”', height: 'h-full' },
];

const LOOKS: Record<Attempt, { words: string; Icon: typeof Check; role: string }> = {
  ahead: { words: 'Not tried yet', Icon: Minus, role: 'quiet' },
  unneeded: { words: 'Not needed', Icon: Minus, role: 'quiet' },
  waiting: { words: 'The client waits', Icon: Hourglass, role: 'client' },
  ignored: { words: 'The server ignores it', Icon: X, role: 'third' },
  exited: { words: 'The server exits', Icon: Check, role: 'server' },
  killed: { words: 'The server is killed', Icon: X, role: 'fault' },
};

/** The three ways to stop a local server, as stairs that rise with the force that each one uses. */
export default function Stopping({ history, cursorMs, view }: PictureProps): ReactNode {
  const attempts = stopAttemptsAt(history, cursorMs);
  return (
    <div role="group" aria-label={view.title} className="@container grid h-full items-center">
      <div
        role="list"
        className="mx-auto grid h-68 w-full max-w-160 grid-cols-3 items-end gap-1.5 p-3 @lg:h-80 @lg:gap-3 @lg:px-6"
      >
        {STAIRS.map(({ name, meaning, height }, index) => {
          const { words, Icon, role } = LOOKS[attempts[index] ?? 'ahead'];
          return (
            <div
              key={name}
              role="listitem"
              data-role={role}
              className={`flex flex-col rounded-xl border p-2 text-center text-xs/4 motion-safe:transition-colors @lg:p-4 @lg:text-sm/5 ${height} ${role === 'quiet' ? 'border-dashed border-quiet/50' : 'border-current bg-current/8'}`}
            >
              <b className="text-sm font-semibold @lg:text-lg">{name} </b>
              {meaning}{' '}
              <p className="mt-auto h-14 font-semibold @lg:h-13">
                <Icon aria-hidden className="mx-auto mb-1 size-5 @lg:size-6" />
                {words}
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}
