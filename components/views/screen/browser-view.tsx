import { Globe, KeyRound, Lock } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Browser } from '@/lib/sim/views';
import { marksNamed, type History } from '@/lib/trace/history';
import { chatAt } from '@/lib/trace/chat';
import { Arriving } from '../../ui/arriving';
import ChatView from './chat-view';
import { Window, type ScreenControls } from './window';

interface BrowserViewProps extends ScreenControls {
  history: History;
  cursorMs: number;
  view: Browser;
}

/** The dialog is the page's own content here, so it loses its box and is set as a page would be. */
const AS_PAGE =
  'text-center *:data-dialog:border-0 *:data-dialog:p-1 *:data-dialog:shadow-none [&_[data-acts]>*]:grow [&_form>p:first-child]:text-prose';

/** An address bar has no room for a query, so the pane spells the query out while the page loads. */
function Loading({ address }: { address: URL }): ReactNode {
  return (
    <div className="m-auto w-full space-y-1 text-xs">
      <p className="text-center text-quiet">Loading an address that holds:</p>
      <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] gap-x-2 gap-y-0.5 rounded-lg bg-well p-2 font-mono *:truncate">
        {[...address.searchParams].map(([name, value]) => (
          <Fragment key={name}>
            <dt className="text-quiet">{name}</dt>
            <dd className="font-semibold">{value}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

function AddressBar({ address }: { address: URL }): ReactNode {
  const Icon = address.protocol === 'https:' ? Lock : Globe;
  return (
    <p className="flex min-w-0 grow items-center gap-1.5 rounded-full bg-well px-2.5 py-0.5 text-xs font-normal @2xl:py-1">
      <Icon aria-hidden className="size-3 shrink-0 text-quiet" />
      <span className="sr-only">Address: </span>
      <span className="truncate text-quiet">
        <span className="font-semibold text-ink">{address.host}</span>
        {address.pathname + address.search}
      </span>
    </p>
  );
}

/** The application's window, or the browser tab that it has opened: whichever changed last is in front. */
export default function BrowserView({ history, cursorMs, view, dialog, act }: BrowserViewProps): ReactNode {
  const page = marksNamed(history, view.mark, cursorMs).at(-1);
  const appChanged = chatAt(history, view.app.clients, cursorMs).at(-1)?.order ?? -1;
  if (!page?.data?.address || (page.order < appChanged && !dialog))
    return <ChatView history={history} cursorMs={cursorMs} view={view.app} dialog={dialog} act={act} />;
  const { address, text } = page.data;
  const url = new URL(URL.canParse(String(address)) ? String(address) : 'about:blank');
  return (
    <Arriving className="h-full">
      <Window title={view.title} bar={<AddressBar address={url} />}>
        {dialog ? (
          <>
            <KeyRound
              aria-hidden
              data-role="third"
              className="mx-auto mt-auto size-11 shrink-0 rounded-full bg-current/10 p-2.5 @max-2xl:hidden slide-fit:hidden"
            />
            <div className={`mb-auto @max-2xl:mt-auto ${AS_PAGE}`}>{dialog}</div>
          </>
        ) : text ? (
          <p className="m-auto text-center font-serif text-note">{text}</p>
        ) : (
          <Loading address={url} />
        )}
      </Window>
    </Arriving>
  );
}
