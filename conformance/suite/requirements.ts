import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { REVISIONS, type Revision } from '@/lib/protocol/mcp/revisions';

export const SUITE = 'node_modules/@modelcontextprotocol/conformance';

export type Leg = 'server' | 'client';

type Requirements = Record<Leg, string[]> & { not_scored: { scenario: string; leg: Leg }[] };

/** Extensions that the engine does not have, and one scenario that the suite skips for every server. None is required. */
const OUT_OF_SCOPE = /^(tasks-status-notifications|auth\/(dpop|enterprise-managed-authorization|wif-))/;

function fileOf(revision: Revision): string {
  return `${SUITE}/requirements/${revision}.yaml`;
}

/** Those for which the suite says what conformance takes. */
export const JUDGED_REVISIONS = REVISIONS.filter((revision) => existsSync(fileOf(revision)));
if (JUDGED_REVISIONS.length === 0) throw new Error(`There are no requirements in ${SUITE}.`);

/** The scenarios in scope, by the suite's own lists. */
export function scenariosOf(revision: Revision, leg: Leg): { required: string[]; unscored: string[] } {
  const lists = parse(readFileSync(fileOf(revision), 'utf8')) as Requirements;
  const inScope = (name: string): boolean => !OUT_OF_SCOPE.test(name);
  const required = lists[leg];
  if (required.length === 0) throw new Error(`${fileOf(revision)} lists no ${leg} scenarios.`);
  const unscored = lists.not_scored.filter((entry) => entry.leg === leg).map(({ scenario }) => scenario);
  return { required, unscored: unscored.filter(inScope) };
}
