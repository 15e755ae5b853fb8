import { describe, expect, test } from 'vitest';
import { FEATURES, REVISIONS } from '@/lib/protocol/mcp/revisions';
import { findingsOf } from '@/test/logs';
import { CASES } from '@/test/rule-cases';
import { RULES } from '.';
import { CATALOGUE } from './catalogue';

describe.each(Object.entries(CASES))('%s', (rule, { breaks, keeps }) => {
  test.each(Object.entries(breaks))('is broken by: %s', (_name, [steps, line, words]) => {
    const findings = findingsOf(steps, CATALOGUE);
    expect(findings).toMatchObject([{ rule, line }]);
    expect(`${findings[0]?.message} ${findings[0]?.fix}`).toContain(words);
  });

  test.each(Object.entries(keeps))('is not broken by: %s', (_name, steps) => {
    expect(findingsOf(steps, CATALOGUE)).toEqual([]);
  });
});

test('every rule has a case that breaks it and a near miss', () => {
  const covered = Object.entries(CASES).filter(([, cases]) =>
    Object.values(cases).every((some) => Object.keys(some).length > 0),
  );
  expect(covered.map(([id]) => id).sort()).toEqual(CATALOGUE.map(({ id }) => id).sort());
});

test('ids are unique, and a rule explains only others that do not explain it', () => {
  const byId = new Map(RULES.map((rule) => [rule.id, rule]));
  expect(byId.size).toBe(RULES.length);
  for (const { id, explains = [] } of RULES)
    for (const other of explains) {
      expect([...byId.keys()], `what ${id} explains`).toContain(other);
      expect(byId.get(other)?.explains ?? [], other).not.toContain(id);
    }
});

/** For each revision, oldest first: E for a MUST, W for a SHOULD, and a dot where the specification asks nothing. */
const BINDING = {
  EEEEE:
    'jsonrpc-envelope request-id-type request-id-unique response-id-matches result-xor-error notification-no-id ' +
    'progress-token-active progress-token-unique progress-increases stdio-framing params-shape result-shape ' +
    'cancel-known-request',
  'EEEE.': 'initialize-first initialized-sent initialize-version ping-empty-result',
  'WWWW.': 'no-early-requests no-reply-after-cancel output-rejected-by-sdk-1',
  'WWEE.': 'capability-negotiated',
  WWEEE: 'method-in-revision output-matches-schema',
  WWEWW: 'www-authenticate',
  WWWEE: 'tool-schema-valid',
  WWWWE: 'resource-not-found-code',
  'E....': 'sse-endpoint-event',
  '.EEEE': 'accept-both-types notification-202 token-not-in-url response-content-type',
  '.EEE.': 'no-response-on-get session-id-ascii session-id-echoed event-id-unique',
  '..EEE': 'no-batch version-header',
  '..NN.': 'version-header-omitted',
  '...WW': 'tool-name-format',
  '....E':
    'silent-after-cancel mirrored-headers request-meta result-type reserved-error-code no-server-requests ' +
    'mrtr-allowed-methods mrtr-content mrtr-retry listen-ack-first listen-filtered log-opt-in cache-hints ' +
    'cache-scope-per-list discover-implemented capability-declared error-data error-status x-mcp-header-valid ' +
    'task-shape task-extension-declared task-stays-ended task-cancel-method param-headers',
  '....W': 'task-poll-interval discover-lists-version',
  WWWWW:
    'made-up-method no-extra-members tool-name-unique host-refuses-tool-name host-refuses-tool-schema ' +
    'output-schema-compiles request-content-type',
  NNNNN: 'plain-jsonrpc',
};

test('each rule binds in its own revisions, as firmly as they say', () => {
  const actual = CATALOGUE.map(({ id, severity }) => [
    id,
    REVISIONS.map((revision) => severity(FEATURES[revision])?.[0]?.toUpperCase() ?? '.').join(''),
  ]);
  const wanted = Object.entries(BINDING).flatMap(([binding, ids]) =>
    ids.split(' ').map((id) => [id, binding]),
  );
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(wanted));
});
