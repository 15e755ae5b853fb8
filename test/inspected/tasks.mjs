// A stdio server on the official SDK, whose one tool runs as a task. The argument `how` says what the task does.
import { McpServer } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const store = new InMemoryTaskStore();
const tasks = new TasksExtension(store, { defaultPollIntervalMs: 50 });
const say = (text) => ({ content: [{ type: 'text', text }] });
const SURE = {
  method: 'elicitation/create',
  params: { message: 'Publish?', requestedSchema: { type: 'object', properties: {} } },
};

const JOBS = {
  finish: (job) => job.complete(say('Built.')),
  ask: async (job) => job.complete(say(`You chose ${(await job.requireInput({ sure: SURE })).sure.action}.`)),
  hang: (job) => job.status('Compiling.'),
  refuse: (job) => job.complete({ ...say('No such branch.'), isError: true }),
  crash: (job) => job.fail({ code: -32603, message: 'The disk is full.' }),
};

serveStdio(() => {
  const server = new McpServer({ name: 'builds', version: '1.0.0' }, { extensions: [tasks] });
  server.registerTool('build', { inputSchema: z.object({ how: z.string() }) }, async ({ how }, ctx) => {
    const task = await tasks.create(ctx);
    // A task that is cancelled while it waits for an answer rejects.
    JOBS[how](store.handle(task.taskId)).catch(() => {});
    return task;
  });
  return server;
});
