import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { keyOf, requestFor, type McpRequest, type Offer } from '@/lib/trace/offers';
import { KIND_ICONS } from '../views/screen/call-card';
import { SchemaForm } from './schema-form';

interface OfferListProps {
  offers: Offer[];
  onSend(request: McpRequest): void;
  /** Whether the forms keep their text across a reload. */
  keepsDrafts?: boolean;
}

const WORDS = {
  tool: { heading: 'Tools', action: 'Call' },
  resource: { heading: 'Resources', action: 'Read' },
  prompt: { heading: 'Prompts', action: 'Get' },
};

/** A server's tools, resources and prompts, each with a form. One form is open at a time, and the others keep their text. */
export function OfferList({ offers, onSend, keepsDrafts }: OfferListProps): ReactNode {
  const group = useId();
  const groups = Object.entries(WORDS)
    .map(([kind, words]) => ({ ...words, members: offers.filter((offer) => offer.kind === kind) }))
    .filter(({ members }) => members.length > 0);
  return groups.map(({ heading, action, members }) => (
    <div key={heading} role="group" aria-label={heading}>
      <p className="mb-1.5 text-tiny/5 font-semibold tracking-wide text-quiet uppercase">{heading}</p>
      <div className="divide-y divide-line rounded-lg border bg-panel">
        {members.map((offer) => {
          const Icon = KIND_ICONS[offer.kind];
          const send = (values: JsonObject): void => onSend(requestFor(offer, values));
          return (
            <details key={keyOf(offer)} name={group} open={offer === groups[0]?.members[0]} className="group">
              <summary className="flex list-none gap-2 rounded-lg px-3 py-2 -outline-offset-2 [&::-webkit-details-marker]:hidden">
                <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-server" />
                <span className="min-w-0 grow text-ui/5 [overflow-wrap:anywhere]">
                  <span className="block font-mono font-semibold text-server">{offer.name}</span>{' '}
                  <span className="line-clamp-1 text-quiet group-open:line-clamp-6">
                    {offer.description || offer.uri}
                  </span>
                </span>
                <ChevronDown
                  aria-hidden
                  className="mt-0.5 size-4 shrink-0 text-quiet group-open:rotate-180"
                />
              </summary>
              <div className="px-3 pb-3">
                <SchemaForm
                  schema={offer.schema}
                  action={action}
                  draftName={keepsDrafts ? keyOf(offer) : undefined}
                  onSend={send}
                />
              </div>
            </details>
          );
        })}
      </div>
    </div>
  ));
}
