// What the browser pane and the pictures of the oauth, guards and example-server demos say at each step of a real run.
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import Folders from '@/components/views/pictures/folders';
import Gates from '@/components/views/pictures/gates';
import Pkce from '@/components/views/pictures/pkce';
import Statement from '@/components/views/pictures/statement';
import Token from '@/components/views/pictures/token';
import ToolForm from '@/components/views/pictures/tool-form';
import BrowserView from '@/components/views/screen/browser-view';
import { loadDemo } from '@/demos/registry';
import { play } from './play';

const DRAWN = {
  folders: Folders,
  gates: Gates,
  pkce: Pkce,
  statement: Statement,
  token: Token,
  'tool-form': ToolForm,
  browser: BrowserView,
};

/** Gives the text that a story's view shows at a step. */
async function wordsOf(id: string, story: string, name: keyof typeof DRAWN, knobs = {}) {
  const demo = await loadDemo(id);
  const { history, recording } = await play(demo, { story, knobs });
  const view = demo.stories[story].views.find(({ type, picture }) => (picture ?? type) === name);
  return (step: string) => {
    const cursorMs = recording.steps.find(({ id }) => id === step).at;
    const html = renderToStaticMarkup(createElement(DRAWN[name], { history, cursorMs, view }));
    return html.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
  };
}

test('the browser comes to the front for the sign-in, and then gives way to the app', async () => {
  const at = await wordsOf('oauth', 'flow', 'browser');
  expect(at('refused')).toContain('needs you to sign in');
  expect(at('authorize')).toContain('Address: auth.example /authorize?');
  expect(at('code')).toContain('Address: 127.0.0.1:8976 /callback?code=');
  expect(at('result')).toContain('Tidepool');
});

test('the PKCE picture compares hashes only once a secret has arrived', async () => {
  const at = await wordsOf('oauth', 'stolen', 'pkce');
  expect(at('code')).not.toMatch(/match/i);
  expect(at('thief')).toMatch(/No match.*Thief’s guess/);
  expect(at('client')).toMatch(/ Match .*Secret/);
});

test.each([
  ['on', 'The token is for another server.'],
  ['off', 'Accepted the token.'],
])('with the audience check %s, the token picture gives each server’s answer', async (audience, answer) => {
  const at = await wordsOf('oauth', 'audience', 'token', { audience });
  expect(at('decoded')).toContain('Only valid at https://files.example/mcp');
  expect(at('own')).not.toContain(`Payroll server ${answer}`);
  expect(at('verdict')).toContain(`File server Accepted the token. Payroll server ${answer}`);
});

test('the audit log says in words which check refused each call', async () => {
  const at = await wordsOf('guards', 'checks', 'gates');
  expect(at('honest')).not.toContain('refused');
  expect(at('climbed').match(/(?<=refused by the )\w+/g)).toEqual(['Origin', 'Role', 'Schema', 'Path']);
});

test.each([
  ['off', 'The app gets: Not for visitors'],
  ['on', 'Refused: That path is outside'],
])('with the path check %s, the folders show where the path led', async (paths, outcome) => {
  const at = await wordsOf('guards', 'paths', 'folders', { paths });
  expect(at('asks')).toContain('leads to …');
  expect(at('climbed')).toMatch(new RegExp(`leads to /srv/private/plans.txt.*${outcome}`));
});

test(
  'the statement picture shows the unpublished row only when the topic is pasted in',
  { tags: ['full'] },
  async () => {
    const rows = async (parameters: string) =>
      (await wordsOf('guards', 'sql', 'statement', { parameters }))('rows');
    expect(await rows('off')).toContain('Not published');
    expect(await rows('on')).toMatch(/Sent separately.*no rows/);
  },
  120_000,
);

test('the tool’s form starts empty, is filled in by the call, and ends with the answer', async () => {
  const at = await wordsOf('example-server', 'tool', 'tool-form');
  expect(at('listed')).not.toContain('chosen');
  expect(at('called')).toMatch(/26\.2 \(chosen\).*Running/);
  expect(at('converted')).toContain('42.1648128 kilometre');
});
