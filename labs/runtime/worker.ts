// The program that runs inside the sandbox. `components/lab/sandbox.ts` is the other end.
import type { FromSandbox, ToSandbox } from '@/lib/exercise/sandbox-messages';
import type { Exports } from './compile';
import type { Lab } from './define-lab';
import { watchGlobals } from './global-state';
import type { Libraries } from './modules';
import { runLab, type Host } from './run-lab';

const watchErrors: Host['watchErrors'] = (listener) => {
  const watching = new AbortController();
  self.addEventListener('error', ({ error }) => listener(error, false), watching);
  self.addEventListener('unhandledrejection', ({ reason }) => listener(reason, true), watching);
  return () => watching.abort();
};

function serve(port: MessagePort, labs: Record<string, Lab>): void {
  // It is bound now, so that code which replaces `postMessage` does not get hold of the port.
  const send: (message: FromSandbox) => void = port.postMessage.bind(port);
  const libraries: Libraries = {};
  let globalsChanged = watchGlobals();
  port.onmessage = async ({ data: { scripts, job } }: MessageEvent<ToSandbox>) => {
    for (const { name, text } of scripts) {
      const module = { exports: {} as Exports };
      new Function('module', 'require', text)(module, () => libraries.zod);
      libraries[name] = { ...module.exports, __esModule: true };
    }
    if (scripts.length > 0) globalsChanged = watchGlobals();
    if (!job) return send({ type: 'ready' });
    let answer: Parameters<Host['report']> | undefined;
    const reply = ([result, spoiled]: Parameters<Host['report']>): void =>
      send({ type: 'result', json: JSON.stringify(result), spoiled });
    await runLab(labs[job.lab] as Lab, job, {
      libraries,
      watchErrors,
      onCase: () => send({ type: 'case' }),
      report: (result, stillRunning) => (stillRunning ? reply([result, true]) : (answer = [result, false])),
    });
    if (answer) reply([answer[0], globalsChanged()]);
  };
  send({ type: 'ready' });
}

export function startWorker(labs: Record<string, Lab>): void {
  try {
    (0, eval)('');
  } catch {
    // The page's policy forbids `eval`. The frame takes any message from its worker as a refusal.
    return self.postMessage('refused');
  }
  for (const type of ['error', 'unhandledrejection'])
    self.addEventListener(type, (event) => event.preventDefault());
  // Code could use these to outlive its run, or to end the worker without a word.
  for (const name of ['Worker', 'close']) Object.defineProperty(self, name, { value: undefined });
  self.addEventListener('message', ({ ports: [port] }) => port && serve(port, labs), { once: true });
}
