// Runs labs under Node, for the build and for tests. There is no sandbox here, so it is only for our own code.
import * as client from '@modelcontextprotocol/client';
import * as server from '@modelcontextprotocol/server';
import * as serverTasks from '@modelcontextprotocol/server/ext/tasks';
import * as zod from 'zod';
import type { LabJob, LabResult } from '@/lib/exercise/lab';
import { librariesFor } from '@/lib/exercise/libraries';
import type { Lab } from '@/labs/runtime/define-lab';
import { runLab, type Host } from '@/labs/runtime/run-lab';

const LIBRARIES = {
  zod,
  '@modelcontextprotocol/server': { ...server, '@modelcontextprotocol/server/ext/tasks': serverTasks },
  '@modelcontextprotocol/client': client,
};

/** A test runner's own listeners would fail the test, so they are set aside meanwhile. */
const watchErrors: Host['watchErrors'] = (listener) => {
  const emitter: NodeJS.EventEmitter = process;
  const undos = ['uncaughtException', 'unhandledRejection'].map((event) => {
    const others = emitter.listeners(event) as (() => void)[];
    emitter.removeAllListeners(event).on(event, (error) => listener(error, event === 'unhandledRejection'));
    return () => {
      emitter.removeAllListeners(event);
      for (const other of others) emitter.on(event, other);
    };
  });
  return () => undos.forEach((undo) => undo());
};

export async function runInNode(lab: Lab, job: Omit<LabJob, 'lab'>): Promise<LabResult> {
  let json = '';
  await runLab(lab, job, {
    libraries: Object.fromEntries(
      librariesFor(job.files).map((name) => [name, { ...LIBRARIES[name], __esModule: true }]),
    ),
    watchErrors,
    report: (result) => (json = JSON.stringify(result)),
  });
  return JSON.parse(json);
}
