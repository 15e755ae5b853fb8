// A stdio server whose tools go wrong. With the argument `mute` it answers nothing, and with `broken` it cannot start.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';

const mode = process.argv[2];
if (mode === 'broken') await import('no-such-package');

// It has a child of its own, and neither of them ends when it is asked to.
const STUBBORN = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
const child = spawn(process.execPath, ['-e', STUBBORN], { stdio: 'ignore' });
process.on('SIGTERM', () => {});
console.error(`pids ${process.pid} ${child.pid}`);

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const say = (text) => ({ content: [{ type: 'text', text }] });
const MARKUP = '<img src=x onerror="document.title=1">\u001b[31m';

const TOOLS = {
  hang: () => new Promise(() => {}),
  crash() {
    setImmediate(() => {
      throw new Error('The database is gone');
    });
    return TOOLS.hang();
  },
  async flood({ messages = Infinity, perSecond = Infinity }) {
    const began = performance.now();
    for (let sent = 0; sent < messages; sent++) {
      if (sent > ((performance.now() - began) * perSecond) / 1000) await sleep(5);
      if (!send({ method: 'notifications/message', params: { level: 'info', data: `Line ${sent + 1}` } }))
        await once(process.stdout, 'drain');
    }
    return say(`Sent ${messages}.`);
  },
  pollute() {
    console.log('Debugging');
    return say('Printed.');
  },
  markup() {
    console.error(MARKUP);
    return say(MARKUP);
  },
  huge: () => say('x'.repeat(1_100_000)),
};
const NUMBERS = { messages: { type: 'integer' }, perSecond: { type: 'integer' } };

const METHODS = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {}, logging: {} },
    serverInfo: { name: 'unruly', version: MARKUP },
  }),
  'tools/list': () => ({
    tools: Object.keys(TOOLS).map((name) => ({
      name,
      description: name === 'markup' ? MARKUP : `It will ${name}.`,
      inputSchema: { type: 'object', properties: name === 'flood' ? NUMBERS : {} },
    })),
  }),
  'tools/call': ({ name, arguments: values }) => TOOLS[name](values),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || mode === 'mute') return;
  if (METHODS[method]) send({ id, result: await METHODS[method](params) });
  else send({ id, error: { code: -32601, message: 'Method not found' } });
});
