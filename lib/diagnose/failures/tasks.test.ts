import { expect, test } from 'vitest';
import { client, failure, handshake, request, result, server, conversationsOf, type Step } from '@/test/logs';
import { call, done, TASK } from '@/test/rule-cases/cases';
import { taskRequest, cancelled, COMPLETED, polled, started } from '@/test/rule-cases/tasks';
import { judge } from '../verdict';

const FAILED = { status: 'failed', error: { code: -32603, message: 'The gears jammed.' } };
const TOOL_ERROR = {
  status: 'completed',
  result: { content: [{ type: 'text', text: 'Bad sum.' }], isError: true },
};
const OLD_TASK = [
  handshake(undefined, { server: { tools: {}, tasks: {} } }),
  client(call(1, { task: {} })),
  server(result(1, { task: TASK })),
];

test.each<[string, Step, string, string[]]>([
  ['completes', [started(), polled(2), polled(3, COMPLETED)], 'clean', []],
  ['is cancelled', [started(), cancelled(2)], 'clean', []],
  [
    'loses a poll, and completes',
    [started(), client(taskRequest(2, 'tasks/get')), polled(3, COMPLETED)],
    'clean',
    [],
  ],
  [
    'fails',
    [started(), polled(2, FAILED), polled(3, FAILED)],
    'failed',
    ['The task of `sum` failed with error -32603'],
  ],
  [
    'ends with isError',
    [started(), polled(2, TOOL_ERROR)],
    'failed',
    ['The tool `sum` returned a result with `isError`'],
  ],
  ['is never polled', started(), 'unknown', ['still `working`']],
  ['is still working', [started(), polled(2)], 'unknown', ['still `working`']],
  [
    'waits for an answer',
    [started(), polled(2, { status: 'input_required', inputRequests: {} })],
    'unknown',
    ['`tasks/update`'],
  ],
  [
    'is forgotten',
    [started(), client(taskRequest(2, 'tasks/get')), server(failure(2, -32602, 'Task not found'))],
    'failed',
    ['`ttlMs`'],
  ],
  [
    'ends with isError, and whose retry is still working',
    [started(), polled(2, TOOL_ERROR), started({ taskId: 'b' }, 3)],
    'failed',
    ['`isError`'],
  ],
  ['of 2025-11-25 is still working', OLD_TASK, 'unknown', ['still `working`']],
  [
    'of 2025-11-25 is collected',
    [OLD_TASK, client(request(2, 'tasks/result', { taskId: 'a' })), server(done(2))],
    'clean',
    [],
  ],
])('a task that %s', (_what, steps, verdict, words) => {
  const judged = judge(conversationsOf(steps));
  const findings = judged.findings.map(({ message, fix }) => `${message} ${fix}`);
  expect([judged.verdict, findings]).toEqual([verdict, words.map((text) => expect.stringContaining(text))]);
});
