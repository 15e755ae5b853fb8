import { count, shorten } from '@/lib/trace/describe';
import { findingsLines, remarksLines } from '../terminal/report';
import type { Cors } from './cors';
import { LIST_NAMES, LISTS, type Offer } from '../connect/offers';
import type { ProbeReport } from './report';
import type { SignIn } from './sign-in';

const MAX_PRINTED_OFFERS = 50;
const MAX_RESULT_LINES = 200;
const MAX_RESULT_LINE_CHARS = 2000;

function offersLines(title: string, offers: Offer[]): string[] {
  const rows = offers.slice(0, MAX_PRINTED_OFFERS).map(({ name, uri, description = '' }) => ({
    name: shorten(uri ?? name, 100),
    about: shorten(description.trim().split('\n', 1)[0] ?? ''),
  }));
  const width = Math.max(0, ...rows.map(({ name }) => name.length));
  return [
    `${title} (${offers.length})`,
    ...rows.map(({ name, about }) => `  ${name.padEnd(width)}  ${about}`.trimEnd()),
    ...(offers.length > rows.length ? [`  and ${offers.length - rows.length} more, which --json lists`] : []),
    '',
  ];
}

function resultLines({ name, result }: NonNullable<ProbeReport['call']>): string[] {
  const lines = JSON.stringify(result, null, 2).split('\n');
  return [
    `The result of ${name}:`,
    ...lines.slice(0, MAX_RESULT_LINES).map((line) => `  ${shorten(line, MAX_RESULT_LINE_CHARS)}`),
    ...(lines.length > MAX_RESULT_LINES ? ['  and more, which --json has'] : []),
    '',
  ];
}

function signInLines({ works, steps }: SignIn): string[] {
  return [
    ...(steps.length > 0 ? ['The probe followed the 401 to the sign-in metadata:'] : []),
    ...steps.flatMap(({ url, outcome }) => [`  GET ${url}`, `      ${outcome}`]),
    works
      ? 'A host that supports OAuth can find where to sign in.'
      : 'A host cannot start an OAuth sign-in. The findings below say why.',
    '',
  ];
}

/** A server with broken CORS has a finding instead. */
function corsLines({ origin, state }: Cors): string[] {
  if (state === 'broken') return [];
  return [
    state === 'works'
      ? `CORS allows a web page at ${origin} to connect.`
      : `CORS is off for ${origin}, which matters only to a client in a web page. To try another page, pass --header "Origin: <its origin>".`,
    '',
  ];
}

export function linesOf(report: ProbeReport, failuresToPrint: string[]): string[] {
  const { server, revision, era, transport, capabilities, failures, stderr, findings, messages } = report;
  const name = shorten([server?.name ?? 'a server with no name', server?.version].filter(Boolean).join(' '));
  const sound = `Nothing is wrong in the ${count(messages, 'message')} exchanged.${report.call ? '' : ' No tool was called.'}`;
  return [
    ...(report.connected
      ? [
          `Connected to ${name} over ${transport}.`,
          `Revision ${revision}, of the ${era} era. It declares ${capabilities.join(', ') || 'no capabilities'}.`,
          '',
        ]
      : ['Could not connect.']),
    ...LIST_NAMES.flatMap((list) => (report[list] ? offersLines(LISTS[list].title, report[list]) : [])),
    ...(report.call?.result ? resultLines(report.call) : []),
    ...failuresToPrint.flatMap((failure) => [failure, '']),
    ...(report.signIn ? signInLines(report.signIn) : []),
    ...(report.cors && failures.length === 0 ? corsLines(report.cors) : []),
    ...remarksLines('Worth knowing:', report.remarks),
    ...(findings.length + failures.length > 0 ? findingsLines(findings) : [sound]),
    ...(stderr.length > 0 ? ['', 'Its stderr ends:', ...stderr.map((line) => `  | ${line}`)] : []),
  ];
}
