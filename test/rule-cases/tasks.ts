import { META } from '@/lib/protocol/mcp/modern/wire';
import { TASKS } from '@/lib/protocol/mcp/tasks/wire';
import { client, complete, failure, modern, notification, server, wait, type Step } from '../logs';
import { TASK, type Cases } from './cases';

export const WITH_TASKS = { [META.capabilities]: { extensions: { [TASKS.id]: {} } } };
export const WORKING = { ...TASK, ttl: undefined, ttlMs: 60_000, pollIntervalMs: 1000 };
export const COMPLETED = { status: 'completed', result: { content: [] } };

export const taskRequest = (id: number, method: string) => modern(id, method, { taskId: 'a' }, WITH_TASKS);
export const started = (fields: object = {}, id = 1): Step => [
  client(modern(id, 'tools/call', { name: 'sum' }, WITH_TASKS)),
  server(complete(id, { ...WORKING, resultType: 'task', ...fields })),
];
export const polled = (id: number, fields: object = {}, afterMs = 1000): Step => [
  wait(afterMs),
  client(taskRequest(id, 'tasks/get')),
  server(complete(id, { ...WORKING, ...fields })),
];
export const cancelled = (id: number): Step => [
  client(taskRequest(id, 'tasks/cancel')),
  server(complete(id)),
];

const CANCEL_CALL = client(notification('notifications/cancelled', { requestId: 1 }));
const pollsEvery = (ms: number): Step => [started(), [2, 3, 4, 5, 6].map((id) => polled(id, {}, ms))];

export const TASK_CASES: Cases = {
  'task-shape': {
    breaks: {
      'the older name for ttlMs': [started({ ttlMs: undefined, ttl: 5 }), 2, 'ttlMs'],
      'a made-up status': [[started(), polled(2, { status: 'done' })], 4, 'must be one of'],
      'completed with no result': [[started(), polled(2, { status: 'completed' })], 4, 'result.result'],
      'failed with a tool’s result': [
        [started(), polled(2, { ...COMPLETED, status: 'failed' })],
        4,
        'result.error',
      ],
      'a result that is no tool’s': [
        [started(), polled(2, { ...COMPLETED, result: { content: 'Hi' } })],
        4,
        'result.result.content',
      ],
      'a poll answered with a new task': [
        [started(), polled(2, { resultType: 'task' })],
        4,
        'only the result of',
      ],
    },
    keeps: {
      'a question, and then the result': [
        started(),
        polled(2, { status: 'input_required', inputRequests: { where: { method: 'roots/list' } } }),
        client(
          modern(3, 'tasks/update', { taskId: 'a', inputResponses: { where: { roots: [] } } }, WITH_TASKS),
        ),
        server(complete(3)),
        polled(4, COMPLETED),
      ],
      'an empty answer to tasks/cancel': [started(), cancelled(2), polled(3, { status: 'cancelled' })],
    },
  },
  'task-extension-declared': {
    breaks: {
      'only on the call': [
        [
          started(),
          client(modern(2, 'tasks/get', { taskId: 'a' })),
          server(failure(2, -32021, 'No.', { requiredCapabilities: {} })),
        ],
        3,
        TASKS.id,
      ],
    },
    keeps: { 'on every request': [started(), polled(2)] },
  },
  'task-stays-ended': {
    breaks: {
      'completed after it was cancelled': [
        [started(), polled(2, { status: 'cancelled' }), polled(3, COMPLETED)],
        6,
        'overwrite',
      ],
    },
    keeps: {
      'replies that crossed': [
        started(),
        client(taskRequest(2, 'tasks/get')),
        polled(3, COMPLETED),
        server(complete(2, WORKING)),
      ],
    },
  },
  'task-cancel-method': {
    breaks: { 'after a poll': [[started(), polled(2), CANCEL_CALL], 5, '`tasks/cancel`'] },
    keeps: { 'a cancellation that crossed the task': [started(), CANCEL_CALL] },
  },
  'task-poll-interval': {
    breaks: { 'ten times too often': [pollsEvery(100), 5, 'after 100 ms'] },
    keeps: { 'a little early': pollsEvery(900) },
  },
};
