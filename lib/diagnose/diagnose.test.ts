import { expect, test } from 'vitest';
import {
  about,
  client,
  conversationsOf,
  findingsOf,
  handshake,
  request,
  result,
  rulesOf,
  server,
  type Step,
} from '@/test/logs';
import { call, FIRST, FOURTH, SECOND, THIRD } from '@/test/rule-cases/cases';
import { diagnose } from './diagnose';

const unasked = server(request(0, 'roots/list'));

test('one cause is one finding, at its first line, across restarts', () => {
  const steps = [handshake(), server('a'), server('b'), handshake(), server('c')];
  expect(findingsOf(steps)).toMatchObject([{ rule: 'stdio-framing', line: 4, times: 3 }]);
});

test('each server has findings of its own', () => {
  const steps = ['a', 'b'].map((name) => [about(name), handshake(), server('Hello')]);
  expect(findingsOf(steps).map(({ server }) => server)).toEqual(['a', 'b']);
});

test('errors come before warnings', () => {
  expect(rulesOf([handshake(FIRST), unasked, server('Hello')])).toEqual([
    'stdio-framing',
    'capability-negotiated',
  ]);
});

test('a cause hides its consequences, on its own server only', () => {
  const early: Step = [client(call(7)), client(call(7))];
  const misshapen: Step = server(result(7));
  expect(rulesOf([handshake(), early, misshapen])).toEqual(['request-id-unique']);
  expect(rulesOf([early, about('b'), client(call(7)), misshapen])).toEqual([
    'request-id-unique',
    'result-shape',
  ]);
});

test.each([
  [SECOND, 'warning', SECOND],
  [THIRD, 'error', THIRD],
  ['unknown', 'warning', FOURTH],
])('in revision %s a rule is a %s, and cites %s', (revision, severity, cited) => {
  expect(findingsOf([handshake(revision), unasked])).toMatchObject([
    { severity, spec: `https://modelcontextprotocol.io/specification/${cited}/basic/lifecycle` },
  ]);
});

test('the revision is that of the longest conversation that shows one', () => {
  const steps = [
    handshake(FIRST),
    about('b'),
    handshake(THIRD),
    client(call(1)),
    about('c'),
    [4, 5, 6, 7, 8].map((id) => client(call(id))),
  ];
  expect(diagnose(conversationsOf(steps))).toEqual({ messages: 12, revision: THIRD, findings: [] });
});

test('text from the log cannot break out of its quotation', () => {
  expect(findingsOf([handshake(), server('a`b\u001b[2Jc')])[0]?.message).toContain("`a'b [2Jc`");
});
