import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { actorOf } from '@/lib/trace/history';
import type { PictureProps } from '.';
import { ActorBadge } from './actor-badge';
import { capabilitiesAt } from './capability-lists';

const SIDES = {
  client: { elicitation: 'Shows forms', sampling: 'Lends its model', roots: 'Names folders' },
  server: { tools: 'Runs functions', prompts: 'Has prompts', resources: 'Has things to read' },
};

function Capability(props: { name: string; meaning: string; listed?: boolean; error: unknown }): ReactNode {
  const { name, meaning, listed, error } = props;
  const failed = listed === false && error !== undefined;
  const Icon = listed ? Check : failed ? X : Minus;
  const absence = listed === undefined ? 'Not known yet' : 'Not listed';
  return (
    <div
      role="listitem"
      data-role={listed ? undefined : failed ? 'fault' : 'quiet'}
      className={`flex h-14 items-center gap-2 rounded-lg border px-2 motion-safe:transition-colors @lg:h-16 @lg:gap-3 @lg:px-3 ${listed || failed ? 'border-current bg-current/8' : 'border-dashed border-quiet/50'}`}
    >
      <Icon aria-hidden className="size-4 shrink-0 @lg:size-5" strokeWidth={2.5} />
      <p className="min-w-0 text-xs/4 @lg:text-sm/5">
        <code className="block font-mono font-semibold">{name} </code>
        {listed ? meaning : failed ? `Missing, so error ${error}` : absence}
      </p>
    </div>
  );
}

/** What each side has said that it can do, and the errors that came from using anything else. */
export default function Capabilities({ history, cursorMs, view }: PictureProps): ReactNode {
  const lists = capabilitiesAt(history, cursorMs);
  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="mx-auto grid h-full max-w-160 grid-cols-2 content-center gap-2 p-3 @lg:gap-8 @lg:px-6">
        {(['client', 'server'] as const).map((side) => (
          <div key={side} data-role={side}>
            <ActorBadge actor={actorOf(history, side)} />
            <div role="list" className="mt-2 space-y-1.5 @lg:mt-3 @lg:space-y-2">
              {Object.entries(SIDES[side]).map(([name, meaning]) => (
                <Capability
                  key={name}
                  name={name}
                  meaning={meaning}
                  listed={lists[side]?.includes(name)}
                  error={lists.errors.get(name)}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}
