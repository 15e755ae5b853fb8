import { withSignIn } from '../connect/sign-in/flags';
import { exitOnSignals } from '../connect/signals';
import { printableJson, printableLines } from '../terminal/printable';
import { checkExportFlags, exportIfAsked } from '../check/check-export';
import { toolCallOf } from './call';
import { probeLocal } from './local';
import { givenValues, targetOf, timeoutMsOf } from '../connect/target';
import { warmUpTrace } from '../connect/warm-up';
import type { Args } from '../args/read-args';
import type { Outcome } from '../terminal/report';

/** The client gives up a request by itself after a minute. */
const MAX_TIMEOUT_S = 60;

/** Meets a server with our own client, and says what it is and what is wrong with it. */
export async function probe({ values, positionals }: Args<'probe'>, command: string[]): Promise<Outcome> {
  const target = withSignIn(targetOf(positionals, command, values.header ?? []), values);
  const timeoutMs = timeoutMsOf(values.timeout, MAX_TIMEOUT_S);
  const call = toolCallOf(values.call, values.args);
  checkExportFlags(values);
  exitOnSignals();

  // The HTTP client is large, so a probe of a command does not load it.
  const probing =
    'url' in target
      ? (await import('./remote')).probeRemote(target, timeoutMs, call)
      : probeLocal(target.command, timeoutMs, call);
  // The checker loads while the server starts.
  const [{ reportOn }, { linesOf }] = await Promise.all([import('./report'), import('./print')]);
  if ('command' in target)
    reportOn(target, { trace: warmUpTrace(), offers: {}, failures: [], findings: [], remarks: [] });
  const probed = await probing;
  const { report, toPrint } = reportOn(target, probed);
  if (values.export !== undefined) {
    const { checkLog } = await import('@/lib/diagnose/check-log');
    await exportIfAsked(
      checkLog(JSON.stringify(probed.trace)),
      values,
      'url' in target ? givenValues(target) : [],
    );
  }
  return {
    closing: probed.closing,
    code: report.connected ? Number(report.verdict !== 'clean') : 2,
    output: values.json ? printableJson(report) : printableLines(linesOf(report, toPrint)),
  };
}
