import { Braces, ChevronDown } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Session } from '@/lib/diagnose/live/messages';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { count } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { OfferList } from '../calls/offer-list';
import { SchemaForm } from '../calls/schema-form';
import type { Inspection } from './inspection';
import { useInspection } from './use-inspection';

const MAX_LISTED = 100;
/** A shorter list needs no search. */
const SEARCH_FROM = 8;
const ANY_REQUEST = {
  properties: {
    method: { type: 'string', description: 'Such as resources/subscribe or completion/complete.' },
    params: { type: 'object' },
  },
  required: ['method'],
};
const NONE: Record<Session['status'], string> = {
  starting: 'The server’s tools, resources and prompts appear here once it answers.',
  connected: 'The server lists no tools, resources or prompts.',
  stopped: 'The server didn’t get as far as listing its tools.',
};

/** The server's tools, resources and prompts, each with its form. */
export function OffersPane({ inspection, session }: { inspection: Inspection; session: Session }): ReactNode {
  const offers = useDeferredValue(useInspection(inspection, 'offers'), []) ?? [];
  const [search, setSearch] = useState('');
  const words = useDeferredValue(search).trim().toLowerCase();
  const found = offers.filter(({ name, description, uri = '' }) =>
    `${name} ${description} ${uri}`.toLowerCase().includes(words),
  );

  function send({ method, params }: { method: string; params: JsonObject }): void {
    void inspection.act({ type: 'call', method, params });
    // On a narrow screen, the results are further down.
    document.querySelector('[data-pane=output]')?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <section aria-label="What the server offers" data-pane="offers" className="flex min-h-0 min-w-0 flex-col">
      {(offers.length >= SEARCH_FROM || search) && (
        <div className="flex h-12 shrink-0 items-center border-b px-4">
          <input
            type="search"
            autoComplete="off"
            aria-label="Find a tool, resource or prompt"
            placeholder="Find a tool, resource or prompt"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="field grow text-ui placeholder:text-quiet"
          />
        </div>
      )}
      <div className="relative min-h-0 grow space-y-4 overflow-y-auto p-4">
        {found.length === 0 && (
          <p className="text-ui/5 text-quiet">
            {offers.length > 0 ? 'Nothing matches.' : NONE[session.status]}
          </p>
        )}
        <OfferList offers={found.slice(0, MAX_LISTED)} onSend={send} keepsDrafts />
        {found.length > MAX_LISTED && (
          <p className="text-ui/5 text-quiet">
            Search to find the {count(found.length - MAX_LISTED, 'other')}.
          </p>
        )}
        <details className="group rounded-lg border bg-panel">
          <summary className="flex list-none items-center gap-2 rounded-lg px-3 py-2 text-ui/5 font-semibold -outline-offset-2 [&::-webkit-details-marker]:hidden">
            <Braces aria-hidden className="size-4 text-quiet" />
            Any other request
            <ChevronDown aria-hidden className="ml-auto size-4 text-quiet group-open:rotate-180" />
          </summary>
          <div className="px-3 pb-3">
            <SchemaForm
              schema={ANY_REQUEST}
              action="Send"
              draftName="any request"
              onSend={({ method, params }) => send({ method: String(method), params: fieldsOf(params) })}
            />
          </div>
        </details>
      </div>
    </section>
  );
}
