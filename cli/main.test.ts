import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WRITERS } from '@/lib/trace/export/formats';
import { version } from '@/package.json';
import { wirewalk } from '@/test/command';
import { COMMAND_NAMES, COMMANDS } from './args/commands';

test.each([[['--version']], [['-v']], [['check', '--version']]])('%j prints the version', (args) => {
  expect(wirewalk(...args)).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each(['--help', '-h', 'help'])('%s lists every command', (word) => {
  const { status, stdout } = wirewalk(word);
  expect([status, stdout.match(/^ {2}(?!wirewalk)\w+/gm)?.map((name) => name.trim())]).toEqual([
    0,
    COMMAND_NAMES,
  ]);
});

test.each(COMMAND_NAMES)(
  '%s has help of its own that fits a terminal, and the reference has its flags',
  (name) => {
    const { status, stdout } = wirewalk(name, '--help');
    expect([status, wirewalk('help', name).stdout]).toEqual([0, stdout]);
    expect(stdout).toMatch(new RegExp(`^Usage:\\n  wirewalk \\[?${name}`));
    expect(stdout).not.toMatch(/.{81}/);
    // A command has a row for each of its forms, and a paragraph for the flags that it shares with others.
    const lines = new RegExp(`^\\| \`wirewalk \\[?${name}.*|^.*\`${name}\`.* They take .*`, 'gm');
    const reference = readFileSync('docs/reference.md', 'utf8').match(lines)?.join();
    for (const flag of Object.keys(COMMANDS[name].flags))
      for (const text of [stdout, reference]) expect(text).toContain(`--${flag}`);
  },
);

test('the help names every format', () => {
  expect(wirewalk('run', '--help').stdout).toMatch(new RegExp(Object.keys(WRITERS).join('.*')));
});

test.each([
  ['chekc log.txt', 'check'],
  ['exprot --help', 'export'],
  ['server', 'serve'],
  ['--prot 4000', '--port'],
  ['-port 4000', '--port'],
  ['--verison', '--version'],
  ['check log.txt --jsno', '--json'],
  ['export site --base-path=/docs', '--base'],
  ['record --output run.jsonl -- node', '--out'],
  ['run mcp-sesion', 'mcp-session'],
  ['run polling', 'polling-race'],
  ['run OAuth', 'oauth'],
  ['run mcp-session --story progres', 'progress'],
  ['run mcp-session --format mermiad', 'mermaid'],
])('"%s" gets the suggestion %s', (line, meant) => {
  expect(wirewalk(...line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`Did you mean "${meant}"?`),
  });
});

test.each([
  ['walk', /no command "walk". Choose from: serve, check/],
  ['stdio --port 1', /no flag "--port". Choose from: --help/],
  ['stdio extra', /Unexpected argument/],
  ['--port', /argument missing/],
  ['--port x', /port must be/],
  ['probe --token=hunter2', /^(?!.*hunter2).*no flag "--token"/],
])('"%s" is told what is wrong', (line, message) => {
  expect(wirewalk(...line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
