// Downloads projects from the labs, installs them, and uses them under Node.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { unzipSync } from 'fflate';
import { EventSource, request } from 'undici';
import { writeFiles } from '../test/write-files';
import { test as base, expect } from './fixtures';
import { openLab } from './lab-page';

const solutionOf = (id: string) => readFileSync(`labs/${id}/solution/server.js`, 'utf8');

const test = base.extend({
  /** Types code into a lab, downloads the project and installs it. It gives the project's folder. */
  install: async ({ page }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'wirewalk project '));
    await use(async (id: string, code: string) => {
      const lab = await openLab(page, id);
      await lab.code.fill(code);
      const [download] = await Promise.all([page.waitForEvent('download'), lab.button('Download').click()]);
      writeFiles(root, unzipSync(readFileSync(await download.path())));
      const cwd = join(root, download.suggestedFilename().replace(/\.zip$/, ''));
      // The flags of the npm that runs the tests are not meant for this one.
      const env = Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !/^npm_config_(allow|local_prefix)/i.test(name)),
      );
      execSync('npm install --prefer-offline --no-audit --no-fund', { cwd, env, stdio: 'pipe' });
      return cwd;
    });
    rmSync(root, { recursive: true });
  },

  /** Runs `npm start` on a free port, and gives the process and the URL that it prints. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const groups = [];
    await use((cwd: string, ...args: string[]) => {
      const child = spawn('npm', ['start', '--', ...args], {
        cwd,
        env: { ...process.env, PORT: '0' },
        detached: true,
      });
      groups.push(child.pid);
      return new Promise((resolve, reject) => {
        child.on('exit', () => reject(new Error('The server exited.')));
        for (const stream of [child.stdout, child.stderr])
          createInterface(stream).on('line', (line) => {
            const url = /^Listening on (\S+)/.exec(line)?.[1];
            if (url) resolve({ child, url });
          });
      });
    });
    for (const group of groups) process.kill(-group);
  },
});

async function connect(transport, mode: 'auto' | 'legacy') {
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode } };
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { confirm: true } }));
  await client.connect(transport);
  return client;
}

const textOf = async (client: Client, name: string, args = {}) =>
  (await client.callTool({ name, arguments: args })).content[0].text;

async function useTracker(client: Client) {
  expect(await textOf(client, 'list_tickets')).toContain('Login page is slow');
  await textOf(client, 'close_ticket', { id: 7 });
  await textOf(client, 'delete_ticket', { id: 9 });
  expect((await client.callTool({ name: 'count_tickets' })).structuredContent).toEqual({
    open: 0,
    closed: 2,
  });
  expect((await client.readResource({ uri: 'ticket://7' })).contents[0].text).toContain('closed');
  await client.close();
}

test('the finished ticket tracker works with the official client, on both transports', async ({
  install,
  start,
}) => {
  // A log on stdout would break the stdio transport.
  const code = `${solutionOf('ask-the-user')}console.log('Loaded: é');\n`;
  const cwd = await install('ask-the-user', code);
  expect(readFileSync(join(cwd, 'server.js'), 'utf8')).toBe(code);

  const read = (file: string) =>
    JSON.parse(readFileSync(join(cwd, file), 'utf8').replace('${workspaceFolder}', cwd));
  const printed = JSON.parse(execSync('npm run --silent config', { cwd, encoding: 'utf8' }));
  // Claude Code starts a server in the project's folder. The others may start it anywhere.
  const configs = [
    { ...printed.mcpServers['my-server'], cwd: tmpdir() },
    { ...read('.mcp.json').mcpServers['my-server'], cwd },
    { ...read('.vscode/mcp.json').servers['my-server'], cwd: tmpdir() },
    { ...read('.cursor/mcp.json').mcpServers['my-server'], cwd: tmpdir() },
    { command: 'npm', args: ['start'], cwd },
  ];
  for (const [index, config] of configs.entries())
    await useTracker(
      await connect(new StdioClientTransport({ ...config, stderr: 'ignore' }), index % 2 ? 'legacy' : 'auto'),
    );
  expect(execFileSync('node', ['start.js'], { cwd, input: '', stdio: 'pipe', encoding: 'utf8' })).toBe('');

  const { url } = await start(cwd, '--http');
  await useTracker(await connect(new StreamableHTTPClientTransport(new URL(url)), 'auto'));
  expect(
    (await request(url, { method: 'POST', headers: { origin: 'https://other.example' } })).statusCode,
  ).toBe(403);
});

test('a server in TypeScript is saved as .ts, and runs', async ({ install }) => {
  const code = solutionOf('first-tool').replace('createServer()', 'createServer(): McpServer');
  const cwd = await install('first-tool', code);
  expect(readFileSync(join(cwd, 'server.ts'), 'utf8')).toBe(code);
  const command = { command: 'node', args: [join(cwd, 'start.js')], cwd: tmpdir() };
  const client = await connect(new StdioClientTransport({ ...command, stderr: 'ignore' }), 'auto');
  expect(await textOf(client, 'list_tickets')).toContain('Login page is slow');
  await client.close();
});

test('an event stream sends a real EventSource the lines that are typed', async ({ install, start }) => {
  const { child, url } = await start(await install('resume-stream', solutionOf('resume-stream')));
  const source = new EventSource(`${url}/events`);
  source.onopen = () => child.stdin.write('Build started\n');
  expect(await new Promise((resolve) => (source.onmessage = resolve))).toMatchObject({
    data: 'Build started',
    lastEventId: '1',
  });
  source.close();
});

test('code that is not a server is saved as its file', async ({ page }) => {
  const lab = await openLab(page, 'poll-a-feed');
  await lab.code.fill('// mine');
  const [download] = await Promise.all([page.waitForEvent('download'), lab.button('Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('// mine');
});
