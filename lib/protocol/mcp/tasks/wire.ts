import { isObject, type JsonObject } from '../../jsonrpc/message';
import type { Extension } from '../extension';
import type { InputRequest } from '../vocabulary';

// What both sides of the tasks extension, and anything that reads their traffic, need to know.
// https://github.com/modelcontextprotocol/ext-tasks/blob/main/specification/draft/tasks.md

export const TASK_METHODS = ['tasks/get', 'tasks/update', 'tasks/cancel'];
export const TASK_STATUSES = ['working', 'input_required', 'completed', 'failed', 'cancelled'] as const;

export const TASKS = {
  id: 'io.modelcontextprotocol/tasks',
  worksIn: ({ tasks }) => tasks === 'extension',
  nameFields: new Map(TASK_METHODS.map((method) => [method, 'taskId'])),
} satisfies Extension;

export type TaskStatus = (typeof TASK_STATUSES)[number];

export type Task = {
  taskId: string;
  status: TaskStatus;
  statusMessage?: string;
  createdAt: string;
  lastUpdatedAt: string;
  /** How long after `createdAt` the server may forget the task. `null` means never. */
  ttlMs: number | null;
  pollIntervalMs?: number;
  inputRequests?: Record<string, InputRequest>;
  result?: JsonObject;
  error?: { code: number; message: string; data?: unknown };
};

/** Checks only the id and the status. */
export function isTask(value: unknown): value is Task {
  return (
    isObject(value) && typeof value.taskId === 'string' && TASK_STATUSES.includes(value.status as TaskStatus)
  );
}

/** A task with one of these statuses never changes again. */
export function hasEnded(status: unknown): boolean {
  return status === 'completed' || status === 'failed' || status === 'cancelled';
}
