import { ChevronDown, ChevronUp } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { actorOf, type History, type Message } from '@/lib/trace/history';
import { lazyPane } from '../../ui/lazy-pane';
import { Segmented } from '../../ui/segmented';
import { useChoice } from '../choice';
import { Explained } from './explained';
import type { ResendProps } from './resend';

const Raw = lazyPane(() => import('./raw'));
const Resend = lazyPane(() => import('./resend'));

interface InspectorProps {
  /** Without it, nothing can be sent again. */
  onResend: ResendProps['onResend'] | undefined;
  history: History;
  message: Message | undefined;
  /** The last message that has been sent by the cursor. */
  newest: Message | undefined;
  /** The header or key to explain until the reader points at another. */
  field?: string;
  onPick(id: number): void;
  /** For links to the right edition of the specification. */
  revision: Revision | undefined;
}

const TABS: [string, string][] = [
  ['explained', 'Explained'],
  ['raw', 'Raw'],
  ['resend', 'Edit and resend'],
];

export default function Inspector({
  history,
  message,
  newest,
  field,
  revision,
  onPick,
  onResend,
}: InspectorProps): ReactNode {
  const [tab, setTab] = useChoice('inspector', 'explained');
  if (!message)
    return <p className="p-4 font-serif text-[15px] text-quiet">Messages appear here once they are sent.</p>;

  const index = history.messages.indexOf(message);
  const [from, to] = [actorOf(history, message.from), actorOf(history, message.to)];
  const neighbours = [
    { label: 'Previous message', Icon: ChevronUp, target: history.messages[index - 1] },
    {
      label: 'Next message',
      Icon: ChevronDown,
      target: message === newest ? undefined : history.messages[index + 1],
    },
  ] as const;

  return (
    <div
      role="group"
      aria-label="Wire inspector"

      className="flex h-full flex-col slide-still:[&_:is(button,[role=radiogroup])]:hidden"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1 px-4 pt-3 pb-2 slide-fit:pt-1.5 slide-fit:pr-2 slide-fit:pb-1 slide-fit:pl-3.5 slide-fit:in-data-brief:[&_[role=radiogroup]]:hidden slide-fit:[&_label]:px-[5px]">
        <div className="flex min-w-0 grow basis-36 slide-fit:basis-auto items-center text-ui font-semibold">
          <span className="mr-1 truncate">
            <span data-role={from.role}>{from.name}</span> to <span data-role={to.role}>{to.name}</span>
          </span>
          {neighbours.map(({ label, Icon, target }) => (
            <button
              key={label}
              type="button"
              aria-label={label}
              title={label}
              aria-disabled={!target}
              onClick={() => target && onPick(target.id)}
              className="grid size-6 shrink-0 place-items-center rounded text-quiet hover:text-ink in-data-brief:hidden aria-disabled:opacity-30"
            >
              <Icon aria-hidden className="size-4" />
            </button>
          ))}
        </div>
        <Segmented
          label="Show the message"
          hideLabel
          options={onResend ? TABS : TABS.slice(0, -1)}
          value={tab}
          onChange={setTab}
        />
      </div>
      {tab === 'explained' && (
        <Explained
          key={`${message.id} ${field}`}
          history={history}
          message={message}
          field={field}
          revision={revision}
        />
      )}
      <Suspense>
        {tab === 'raw' && <Raw history={history} message={message} />}
        {tab === 'resend' && onResend && (
          <Resend
            history={history}
            message={message}
            onEdit={() => onPick(message.id)}
            onResend={(...resent) => {
              setTab('explained');
              onResend(...resent);
            }}
          />
        )}
      </Suspense>
    </div>
  );
}
