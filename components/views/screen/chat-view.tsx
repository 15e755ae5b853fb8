import { ArrowUp, MessageSquare } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Chat } from '@/lib/sim/views';
import { chatAt, type Bubble } from '@/lib/trace/chat';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import { Arriving } from '../../ui/arriving';
import { lazyPane } from '../../ui/lazy-pane';
import { RichText } from '../../ui/rich-text';
import { useEarlyText } from '../../ui/use-early-text';
import { useDraft } from '../use-draft';
import { CallCard } from './call-card';
import { Window, type ScreenControls } from './window';

const AppCard = lazyPane(() => import('./app-card'));

interface ChatViewProps extends ScreenControls {
  history: History;
  cursorMs: number;
  view: Chat;
}

/** Older items are left out, so that a long run stays quick to draw. */
const MAX_ITEMS = 40;

const BUBBLES: Record<Bubble['from'], string> = {
  user: 'ml-6 self-end rounded-2xl rounded-br-sm bg-client px-3 py-1.5 text-panel',
  assistant: 'mr-3 self-start rounded-2xl rounded-bl-sm bg-third/10 px-3 py-1.5',
  app: 'self-center text-center text-xs text-quiet',
};

function AskBox({ example, onAsk }: { example?: string; onAsk(text: string): void }): ReactNode {
  const [text, setText] = useDraft('chat', '');
  const typed = useEarlyText(text, setText);
  const ask = (): void => onAsk(text.trim() || (example ?? ''));
  return (
    <div data-acts className="m-2 mt-0 flex shrink-0 items-center rounded-lg border pr-1 @2xl:m-3 @2xl:mt-0">
      <input
        autoComplete="off"
        aria-label="Ask the assistant"
        placeholder={example}
        {...typed}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && ask()}
        className="h-8 min-w-0 grow rounded-lg px-2.5 placeholder:text-quiet"
      />
      <button type="button" aria-label="Ask" title="Ask" className="btn size-6 px-0" onClick={ask}>
        <ArrowUp aria-hidden className="size-3.5" />
      </button>
    </div>
  );
}

/** A chat application, as its user sees it at the cursor. */
export default function ChatView({ history, cursorMs, view, dialog, act }: ChatViewProps): ReactNode {
  const { title, clients, ask, app } = view;
  const items = useMemo(() => chatAt(history, clients, cursorMs), [history, clients, cursorMs]);
  // An assistant repeats a result in its own words, so a card need not.
  const brief = marksNamed(history, MARK.chat).some(({ data }) => data?.from === 'assistant');
  return (
    <Window
      title={title}
      bar={
        <span data-role="client" className="flex items-center gap-2">
          <MessageSquare aria-hidden className="size-4" />
          {title}
        </span>
      }
      footer={ask && act && <AskBox example={ask.example} onAsk={(text) => act(ask.action, text)} />}
    >
      {items.length === 0 && !dialog && <p className="m-auto text-xs text-quiet">Nothing to see yet.</p>}
      {items.slice(-MAX_ITEMS).map((item) => (
        <Arriving
          key={item.order}
          className={`[overflow-wrap:anywhere] ${item.type === 'bubble' ? `whitespace-pre-line ${BUBBLES[item.from]}` : ''}`}
        >
          {item.type === 'card' ? (
            <CallCard card={item} brief={brief} />
          ) : item.from === 'user' ? (
            item.text
          ) : (
            <RichText text={item.text} />
          )}
        </Arriving>
      ))}
      {app && <AppCard history={history} cursorMs={cursorMs} actor={app} act={act} />}
      {dialog}
    </Window>
  );
}
