import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fillCaption } from './caption';
import { readServerStory } from './read';

const withStep = (step: string): string =>
  `title: T\nsteps:\n  - send: { method: tools/list }\n    ${step}\n`;

test.each([
  ['', /^s.yaml:1: The file is empty/],
  ['steps: [{ send: { method: ping } }]', /^s.yaml:1: "title" is missing/],
  [`command: node\n${withStep('')}`, /^s.yaml:1: "command" is not a key.*choices are: title, question/],
  [`protocol: sse\n${withStep('')}`, /^s.yaml:1: .*"mcp".*"jsonrpc".*"http"/],
  [`revision: 2025-01-01\n${withStep('')}`, /^s.yaml:1: .*2025-11-25/],
  [`still: two\n${withStep('caption: One')}`, /^s.yaml:1: No step with a caption has the id "two".*step-1/],
  [withStep('captoin: Hello'), /^s.yaml:4: "captoin" is not a key.*caption/],
  ['title: T\nsteps:\n  - send: tools/list', /^s.yaml:3: "send": Write keys.*choices are: method, /],
  ['title: T\nsteps:\n  - tools/list', /^s.yaml:3: .*Write keys.*choices are: send, answer/],
  [withStep('expect: failure'), /^s.yaml:4: .*tool-error/],
  [withStep('until: { methd: x }'), /^s.yaml:4: "methd" is not a key.*method/],
  [withStep('until: { from: tickets }'), /^s.yaml:4: .*client, server/],
  [withStep('cancel: true'), /^s.yaml:4: A step needs exactly one of: send, answer, wait, cancel/],
  [withStep('count: 2'), /^s.yaml:4: "count" works only in a step that has "wait"/],
  [withStep('use: { params.id: ticket }'), /^s.yaml:4: No earlier step reads "ticket"/],
  [withStep('read: { a: result.id }'), /^s.yaml:4: .*choices are: body, head, event/],
  [withStep('caption: Note: this'), /^s.yaml:4: YAML does not read this caption as text/],
  [withStep('caption: `id` is a number'), /^s.yaml:4: YAML does not read this caption as text/],
  [withStep("caption: 'Tis done"), /^s.yaml:4: YAML does not read this caption as text/],
  [withStep('caption: {a}'), /^s.yaml:4: YAML does not read this caption as text/],
  [withStep('caption: Ticket #7 is closed'), /^s.yaml:4: YAML takes the text after " #" for a comment/],
  [withStep('read: { a: body }\n    caption: See {a, plural}'), /^s.yaml:5: A placeholder/],
  ['title: T\nsteps:\n  - send: { method: a, params: &x { b: *x } }', /alias/],
  [
    'title: T\nsteps:\n  - send: { method: GET, path: /a }',
    /^s.yaml:3: With protocol: mcp, "send" has no "path"/,
  ],
  [
    'title: T\nprotocol: http\nsteps:\n  - send: { method: GET, path: //localhost/a }',
    /^s.yaml:4: Write only a path/,
  ],
])('a mistake gets its line, and what would be right: %j', (yaml, problem) => {
  for (const text of [yaml, `\uFEFF${yaml.replaceAll('\n', '\r\n')}`])
    expect(readServerStory('s.yaml', text)).toMatchObject({
      story: undefined,
      problems: [expect.stringMatching(problem)],
    });
});

test.each([
  [
    "The tools' {n} schemas aren't {other}, {, } or '{'.",
    "The tools' 2 schemas aren't {other}, {, } or '{'.",
  ],
  ['It sends {"n": {n}} & <b>.', 'It sends {"n": 2} & <b>.'],
  ["{n, plural, one {# tool's} other {# tools'}} names", "2 tools' names"],
  ["'{word}' and {list}", `'{n}' and [1,"a"]`],
  ['{constructor}', '{constructor}'],
])('the caption %s keeps all but its placeholders', (caption, filled) => {
  expect(fillCaption(caption, new Map(Object.entries({ n: 2, word: '{n}', list: [1, 'a'] })))).toBe(filled);
});

test('every story in the docs is valid', () => {
  const stories = Array.from(
    ['docs/your-server.md', 'docs/story-file.md']
      .map((page) => readFileSync(page, 'utf8'))
      .join('')
      .matchAll(/```yaml\n(title:[^`]*)```/g),
  );
  expect(stories.length).toBeGreaterThan(3);
  for (const [, yaml = ''] of stories)
    expect(readServerStory('docs', yaml)).toMatchObject({ problems: [], warnings: [] });
});
