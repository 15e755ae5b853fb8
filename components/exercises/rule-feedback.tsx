import { useMemo, type ReactNode } from 'react';
import { diagnose } from '@/lib/diagnose/diagnose';
import { readConversations } from '@/lib/diagnose/read-conversations';
import type { Trace } from '@/lib/trace/format';
import { Findings } from '../views/findings';

interface RuleFeedbackProps {
  trace: Trace;
  /** The actor that the reader plays. */
  side: string;
  onShow(packet: number): void;
}

/** What the rules that judge a log find in the reader's own messages. It does not decide whether they pass. */
export default function RuleFeedback({ trace, side, onShow }: RuleFeedbackProps): ReactNode {
  const findings = useMemo(() => {
    const own = new Set<number | undefined>(
      trace.entries.flatMap((entry) => (entry.type === 'sent' && entry.from === side ? [entry.id] : [])),
    );
    // An exercise may be about plain JSON-RPC, so the note that its messages aren't MCP is no help.
    return diagnose(readConversations(trace)).findings.filter(
      ({ packet, rule }) => own.has(packet) && rule !== 'plain-jsonrpc',
    );
  }, [trace, side]);
  return (
    findings.length > 0 && (
      <div className="border-t">
        <p className="px-4 pt-3 text-ui text-quiet">
          We also checked your messages against the protocol’s rules:
        </p>
        <Findings findings={findings} onShow={({ packet }) => packet !== undefined && onShow(packet)} />
      </div>
    )
  );
}
