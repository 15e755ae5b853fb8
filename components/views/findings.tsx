import type { ReactNode } from 'react';
import type { Finding } from '@/lib/diagnose/diagnose';
import type { Quoted } from '@/lib/diagnose/quotes';
import { count } from '@/lib/trace/describe';
import { CopyButton } from '../ui/copy-button';
import { href } from '../ui/href';
import { RichText } from '../ui/rich-text';
import { SEVERITY_ROLES } from './severity';

/** The word to put beside each packet that shows a fault. The worst comes first, and wins. */
export function badgesOf(findings: Finding[]): Map<number, string> {
  return new Map(
    findings
      .toReversed()
      .flatMap(({ packet, severity }) => (packet === undefined ? [] : [[packet, severity]])),
  );
}

interface FindingsProps {
  findings: Quoted[];
  /** Whether to name each one's server and link to its replay. */
  inLog?: { manyServers: boolean };
  onShow(finding: Finding): void;
  /** A log with no traffic has no moment to show. */
  canShow?(finding: Finding): boolean;
}

/** Its lists are roles, as a lesson would style list elements as prose. */
export function Findings({ findings, inLog, onShow, canShow }: FindingsProps): ReactNode {
  return (
    <div
      role="list"
      aria-label="Findings"
      className="divide-y divide-line font-sans [overflow-wrap:anywhere]"
    >
      {findings.map((finding, index) => {
        const { rule, severity, line, message, fix, config, spec, server, times, replay, quote } = finding;
        return (
          <div key={index} role="listitem" data-rule={rule} className="space-y-2 px-4 py-3.5">
            <p className="flex flex-wrap items-baseline gap-x-2.5 text-xs text-quiet">
              <b data-role={SEVERITY_ROLES[severity]} className="text-[13px] font-semibold capitalize">
                {severity}
              </b>
              <code className="font-mono">{rule}</code>
              {inLog?.manyServers && <span>{server}</span>}
              {times > 1 && <span>{count(times, 'time')}</span>}
            </p>
            <p className="max-w-3xl font-serif text-[17px]/6.5">
              <RichText text={message} />
            </p>
            {quote && (
              <p data-quote className="wire flex gap-3 rounded-md bg-glow px-2.5 py-1.5">
                <span className="shrink-0 text-quiet">{line}</span>
                <span className="line-clamp-3 min-w-0">{quote}</span>
              </p>
            )}
            <p className="max-w-3xl font-serif text-[15px]/6">
              <b className="font-semibold">Fix: </b>
              <RichText text={fix} />
            </p>
            {config && (
              <pre
                tabIndex={0}
                role="group"
                aria-label="Config to paste"
                className="wire max-w-3xl rounded-md border bg-well px-3 py-2"
              >
                {config}
              </pre>
            )}
            <p className="flex flex-wrap items-center gap-x-4 gap-y-2 text-[13px]">
              {config && <CopyButton label="Copy the config" text={() => config} />}
              {canShow?.(finding) !== false && (
                <button type="button" className="btn" onClick={() => onShow(finding)}>
                  {/* A line of the host's own is not drawn, so only its moment can be shown. */}
                  {line === null
                    ? 'Show it'
                    : finding.packet === undefined
                      ? 'Show that moment'
                      : `Show line ${line}`}
                </button>
              )}
              {inLog && replay && (
                <a href={href(replay)} target="_blank" className="link">
                  Replay this bug
                </a>
              )}
              {inLog && finding.lesson && (
                <a href={href(finding.lesson)} target="_blank" className="link">
                  Learn the fix
                </a>
              )}
              {spec && (
                <a href={spec} target="_blank" rel="noreferrer" className="link text-quiet">
                  Specification
                </a>
              )}
            </p>
          </div>
        );
      })}
    </div>
  );
}
