import { createInterface } from 'node:readline';
import {
  serializeMessage,
  StreamableHTTPClientTransport,
  type Client,
  type Transport,
} from '@modelcontextprotocol/client';
import { officialClient } from '@/conformance/interop/official-client';
import type { Exchange, HttpVisits, PipeVisit, Recorded, Stop } from '@/demos/example-server/recorded';
import { FEATURES, REVISIONS, type Revision } from '@/lib/protocol/mcp/revisions';
import type { Signal } from '@/lib/protocol/process';
import { exchangeWith, tapHttp } from './http-tap';
import { clientEntry, HTTP_COMMAND, runNode, startHttp } from './processes';

const CONVERT = { name: 'convert_length', arguments: { value: 26.2, from: 'mile', to: 'kilometre' } };
const BAD_UNIT = { ...CONVERT, arguments: { ...CONVERT.arguments, to: 'furlong' } };
const COUNTDOWN = { name: 'countdown', arguments: { seconds: 3 } };

const ENDPOINT = new URL(clientEntry('remote').url);
const HEALTH = { method: 'GET', url: '/healthz', headers: { host: ENDPOINT.host } };

/** For a call that is meant to fail. How it did is in the recording. */
const letFail = (): void => {};

async function listAndCall(client: Client): Promise<void> {
  await client.listTools();
  await client.callTool(CONVERT);
}

async function recordPipe(revision: Revision, use: (client: Client) => Promise<unknown>): Promise<PipeVisit> {
  const { command, args } = clientEntry('local');
  const { child, said, stderr, ended } = runNode([command, ...args]);
  const turns: PipeVisit['turns'] = [];
  const transport: Transport = {
    async start() {
      await said(/\n/);
      createInterface(child.stdout).on('line', (line) => {
        turns.at(-1)?.stdout.push(`${line}\n`);
        transport.onmessage?.(JSON.parse(line));
      });
    },
    async send(message) {
      const stdin = serializeMessage(message);
      turns.push({ stdin, stdout: [] });
      child.stdin.write(stdin);
    },
    async close() {
      transport.onclose?.();
    },
  };
  const client = officialClient(revision);
  try {
    await client.connect(transport);
    await use(client);
  } finally {
    await client.close();
    child.stdin.end();
  }
  const exitCode = (await ended) ?? 1;
  return { command: [command, ...args].join(' '), stderr: stderr(), turns, exitCode };
}

type Visits = Omit<HttpVisits, 'terminate' | 'kill'>;

/** One life of the HTTP server: the ordinary visits, and then a slow call that `signal` interrupts. */
async function recordHttp(revision: Revision, signal: Signal): Promise<{ visits: Visits; stop: Stop }> {
  const { child, port, said, stderr, ended } = await startHttp();
  const greeting = stderr();
  const client = officialClient(revision);
  let probe: Promise<Exchange> | undefined;
  const tap = tapHttp(port, (event) => {
    if (probe || !event.includes('notifications/progress')) return;
    child.kill(signal);
    const noticed: Promise<unknown> = signal === 'SIGKILL' ? ended : said(/SIGTERM/);
    probe = noticed.then(() => exchangeWith(port, HEALTH));
  });
  try {
    await client.connect(new StreamableHTTPClientTransport(ENDPOINT, { fetch: tap.fetch }));
    const opening = await tap.take();
    await listAndCall(client);
    const work = await tap.take();
    const { request } = work.at(-1) as Exchange;
    const again = async (headers: object): Promise<Exchange[]> => [
      await exchangeWith(port, { ...request, headers: { ...request.headers, ...headers } }),
    ];
    const visits = {
      command: HTTP_COMMAND.join(' '),
      stderr: greeting.replace(`:${port}`, `:${ENDPOINT.port}`),
      opening,
      work,
      health: [await exchangeWith(port, HEALTH)],
      foreignOrigin: await again({ origin: 'https://elsewhere.example' }),
      foreignHost: await again({ host: `elsewhere.example:${ENDPOINT.port}` }),
    };

    await client.callTool(COUNTDOWN, { onprogress() {} }).catch(letFail);
    const [call] = await tap.take();
    if (!call || !probe) throw new Error('The slow call reported no progress.');
    const exitCode = await ended;
    const lines = stderr().slice(greeting.length).match(/.*\n/g) ?? [];
    return { visits, stop: { signal, call, stderr: lines, probe: await probe, exitCode } };
  } finally {
    await client.close();
    child.kill('SIGKILL');
  }
}

/** On a busy machine a second report can slip out ahead of the signal. That take is made again. */
async function recordKill(revision: Revision, tries = 3): Promise<Stop> {
  const { stop } = await recordHttp(revision, 'SIGKILL');
  const reports = [stop.call.response?.body].flat().filter((event) => event?.includes('"progress"'));
  return reports.length > 1 && tries > 1 ? recordKill(revision, tries - 1) : stop;
}

async function recordRevision(revision: Revision): Promise<Recorded> {
  const [{ visits, stop }, kill] = await Promise.all([recordHttp(revision, 'SIGTERM'), recordKill(revision)]);
  return {
    local: await recordPipe(revision, listAndCall),
    badUnit: await recordPipe(revision, (client) => client.callTool(BAD_UNIT).catch(letFail)),
    unknownTool: await recordPipe(revision, (client) =>
      client.callTool({ name: 'convert_weight', arguments: {} }).catch(letFail),
    ),
    remote: { ...visits, terminate: stop, kill },
  };
}

/** Runs the servers in examples/ with the official client, in each revision that has Streamable HTTP. */
export async function recordExamples(): Promise<Partial<Record<Revision, Recorded>>> {
  const recording: Partial<Record<Revision, Recorded>> = {};
  for (const revision of REVISIONS)
    if (FEATURES[revision].http !== 'sse') recording[revision] = await recordRevision(revision);
  return recording;
}
