import { existsSync, readFileSync } from 'node:fs';
import { REVISIONS, type Revision } from '@/lib/protocol/mcp/revisions';

export const SUITE = 'node_modules/@modelcontextprotocol/conformance';

export type Leg = 'server' | 'client';

export interface Scenarios {
  required: string[];
  unscored: string[];
}

/** Authorization and tasks are no part of the engine. */
const OUT_OF_SCOPE = /^(auth\/|tasks-)/;

function fileOf(revision: Revision): string {
  return `${SUITE}/requirements/${revision}.yaml`;
}

/** Those for which the suite says what conformance takes. */
export const JUDGED_REVISIONS = REVISIONS.filter((revision) => existsSync(fileOf(revision)));
if (JUDGED_REVISIONS.length === 0) throw new Error(`There are no requirements in ${SUITE}.`);

/** The scenarios in scope, by the suite's own lists. */
export function scenariosOf(revision: Revision, leg: Leg): Scenarios {
  const yaml = readFileSync(fileOf(revision), 'utf8');
  const names = (within: string, pattern: RegExp): string[] =>
    [...within.matchAll(pattern)].map(([, name = '']) => name).filter((name) => !OUT_OF_SCOPE.test(name));
  const section = yaml.split(/^(?=\w+:)/m).find((part) => part.startsWith(`${leg}:`)) ?? '';
  const required = names(section, /^ +- (\S+)/gm);
  if (required.length === 0) throw new Error(`${fileOf(revision)} lists no ${leg} scenarios.`);
  return { required, unscored: names(yaml, new RegExp(`- scenario: (\\S+)\\s+leg: ${leg}`, 'g')) };
}
