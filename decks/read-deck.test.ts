import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { plannedMinutes, type Content } from '@/components/slides/deck';
import { writeTraceFile } from '@/lib/trace/trace-file';
import { LOGO, TALK, WORKSHOP } from '@/test/decks';
import { CLOSING, sessionOf } from '@/test/captioned-trace';
import { writeFiles } from '@/test/write-files';
import { DeckFiles } from './files';
import { readOutline } from './outline';
import { readDeck } from './read-deck';

const outer = mkdtempSync(join(tmpdir(), 'wirewalk-'));
const folder = join(outer, 'talk');
const file = join(folder, 'deck.md');
afterAll(() => rmSync(outer, { recursive: true }));

writeFiles(outer, { 'private.svg': LOGO });
writeFiles(folder, {
  ...TALK,
  'server.py': 'import os\n// #region main\nprint("hi")\n// #endregion\n',
  'long.json': writeTraceFile(sessionOf(Array(1000).fill(['client', { method: 'ping' }]))),
});

function readCuts(text: string | Buffer) {
  writeFileSync(file, text);
  return readDeck({
    file,
    workshop: WORKSHOP,
    files: new DeckFiles(folder),
    paths: { whole: 'a', short: 'b' },
  });
}
const read = async (text: string | Buffer) => (await readCuts(text))[0];
const bodyOf = async (text: string) => (await read(`## Title\n\n${text}`)).slides[0].body;

function wordsOf(content: Content[]): string {
  return content.map((node) => (typeof node === 'string' ? node : wordsOf(node['children'] ?? []))).join('');
}

describe('slides', () => {
  test('--- separates slides, even straight after a line of text, a list or a table', async () => {
    const { slides } = await read(
      '# One\ntext\n---\n## Two\n- item\n---\n| a |\n| - |\n| b |\n---\nFour\n====\n---\n',
    );
    expect(slides.map(({ id, title }) => [id, title])).toEqual([
      ['one', 'One'],
      ['two', 'Two'],
      ['slide-3', ''],
      ['four', 'Four'],
    ]);
  });

  test('--- in a code fence, in notes or in a comment does not, and nor does ***', async () => {
    const { slides } = await read(
      '## A\n```yaml\n---\na: 1\n```\n***\n<!--\n---\n-->\n<Notes>\nx\n\n---\n</Notes>',
    );
    expect(slides).toMatchObject([
      { body: [{ tag: 'pre' }, { tag: 'hr' }], notes: [{ tag: 'p' }, { tag: 'hr' }] },
    ]);
  });

  test('ids come from titles, are unique, and give way to ids that are written', async () => {
    const { slides } = await read(
      '# Café `tools/list`\n---\n# 3 ways\n---\n# Ways\n---\n# 你好\n<Slide id="ways" title="Z" />',
    );
    expect(slides.map(({ id }) => id)).toEqual(['cafe-tools-list', 'ways-2', 'ways-3', 'slide-4', 'ways']);
    expect(slides[0].title).toBe('Café `tools/list`');
  });

  test('only a first slide of a top heading and a few words is a title slide', async () => {
    expect((await read('# Talk\nBy us\n---\n# Next')).slides.map(({ layout }) => layout)).toEqual([
      'title',
      undefined,
    ]);
    expect((await read('# Talk\n- a\n- b')).slides[0].layout).toBeUndefined();
  });

  test('notes and slides may be written on one line, and a part may hold Markdown slides', async () => {
    const { slides } = await read(
      '<Part title="P">\n## A\nWords\n<Notes>Say *this*</Notes>\n---\n<Slide title="B">Hi</Slide>\n</Part>',
    );
    expect(slides.map(({ part, body, notes }) => [part, wordsOf(body).trim(), wordsOf(notes)])).toEqual([
      ['P', 'Words', 'Say this'],
      ['P', 'Hi', ''],
    ]);
  });

  test('a BOM, CRLF and UTF-16 change nothing', async () => {
    const text = '---\ntitle: Talk\n---\n# A\n```js\na();\nb();\n```\n---\n<Slide from="problem" />\n';
    const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const plain = await read(text);
    expect(await read(windows)).toEqual(plain);
    expect(await read(Buffer.from(windows, 'utf16le'))).toEqual(plain);
  });
});

describe('settings and minutes', () => {
  test('front matter sets the title, and may have other tools’ keys', async () => {
    const deck = await read('---\ntitle: Tickets\nauthor: Us\ndate: 2027-01-04\nminutes: 20\n---\n# Hello');
    expect(deck).toMatchObject({
      title: 'Tickets',
      minutes: 20,
      slides: [{ title: 'Hello', minutes: undefined }],
    });
  });

  test('a --- at the top that is not front matter hides no slide', async () => {
    expect((await read('---\n# One\n---\n# Two')).slides).toHaveLength(2);
  });

  test('an exported header needs no semicolon', async () => {
    expect(await read('export const deck = { title: \'T\' }\n\n<Slide title="A" />')).toMatchObject({
      title: 'T',
    });
  });

  test('the deck’s minutes are its slides’, if all have some, and tenths add up as on paper', async () => {
    const timed = '<Slide title="A" minutes={0.1} short="0.1" />\n<Slide title="B" minutes={0.2} />';
    expect(await readCuts(`---\nminutes: 0.3\n---\n${timed}`)).toMatchObject([
      { minutes: 0.3 },
      { minutes: 0.1, path: 'b', slides: [{ id: 'a' }] },
    ]);
    expect((await read(timed)).minutes).toBe(0.3);
    expect((await read(`${timed}\n# C`)).minutes).toBeUndefined();
  });
});

test('the workshop’s slides fill its minutes, apart from the optional ones', () => {
  const { slides, minutes } = readOutline(WORKSHOP, undefined);
  expect(plannedMinutes(slides)).toBe(minutes);
  expect(slides.filter(({ notes }) => notes.length === 0)).toEqual([]);
});

describe('content', () => {
  test.each([
    'Q&A, a < b, a<b and 1 <2, x > y & z',
    'A reply is {"id": 1} and {process.exit(1)} and a lone {',
    'Promise<Response>, Map<K, V> and Array<Client> are types',
    '<your name> and <div> and <b> and <T>',
    '<script>alert(1)</script> <iframe src="x"></iframe>',
    'import fs from "node:fs"',
  ])('%s stays text', async (text) => {
    expect(await bodyOf(text)).toEqual([{ tag: 'p', children: [text] }]);
  });

  test('comments are left out', async () => {
    expect(wordsOf(await bodyOf('<!-- a -->\n\n{/* b */}\n\nc<!-- d -->'))).toBe('c');
  });

  test('simple HTML, role colours and links work', async () => {
    expect(await bodyOf('a<br><kbd>S</kbd> un<Fault>well</Fault> <https://example.com>')).toMatchObject([
      {
        children: [
          'a',
          { tag: 'br' },
          { tag: 'kbd' },
          ' un',
          { tag: 'Fault' },
          ' ',
          { href: 'https://example.com' },
        ],
      },
    ]);
  });

  test('code is highlighted, and an unknown language is plain', async () => {
    const [known, unknown] = await bodyOf('```py title="x"\nprint("<Demo />")\n```\n```klingon\na\nb\n```');
    expect(known['lines'][0]).toContainEqual({
      content: '"<Demo />"',
      color: expect.stringContaining('string'),
    });
    expect(unknown['lines']).toEqual([[{ content: 'a' }], [{ content: 'b' }]]);
  });

  test('a file beside the deck can be quoted', async () => {
    const [{ lines, title }] = (await bodyOf('<Source file="server.py" region="main" />')) as never[];
    expect([
      title,
      (lines as { content: string }[][])
        .flat()
        .map(({ content }) => content)
        .join(''),
    ]).toEqual(['server.py', 'print("hi")']);
  });

  test.each([
    '![Logo](<our logo.svg>)',
    '![Logo](./our%20logo.svg)',
    '![Logo][x]\n\n[x]: <our logo.svg>',
    '*<img src="our logo.svg" alt="Logo">*',
  ])('%s is carried in the deck', async (text) => {
    expect(JSON.stringify(await bodyOf(text))).toContain(
      `"data:image/svg+xml;base64,${btoa(LOGO)}","alt":"Logo"`,
    );
  });
});

describe('demos and borrowed slides', () => {
  test('a borrowed slide has the workshop’s demo and notes, unless it is given its own', async () => {
    const { slides } = await read(
      '<Slide from="resume" />\n<Slide from="resume" title="Again" minutes={1}>\n<Notes>Mine</Notes>\n</Slide>',
    );
    const demo = { poster: { demo: { id: 'sse-stream' } } };
    expect(slides).toMatchObject([
      { id: 'resume', part: '', demo },
      { id: 'resume-2', title: 'Again', minutes: 1, demo },
    ]);
    expect(slides.map(({ notes }) => wordsOf(notes))).toEqual([
      expect.stringContaining('Last-Event-ID'),
      'Mine',
    ]);
  });

  test('a story file and an older trace both open', async () => {
    const { slides } = await read('<Demo trace="tickets.json" />\n---\n<Demo trace="old.json"></Demo>');
    expect(slides.map(({ demo }) => demo.poster)).toMatchObject([
      { title: CLOSING.title, recording: { steps: CLOSING.steps }, stillMs: CLOSING.steps[2].at },
      { title: 'A recorded trace', uncaptioned: true },
    ]);
  });

  test('a prediction puts the question on the slide and the answer in the notes', async () => {
    const [{ body, notes }] = (await read('# Vote\n<Predict id="sse-stream" story="tabs" />')).slides;
    expect([body, notes]).toMatchObject([
      [{ tag: 'Predict' }],
      [{ tag: 'Verdict', check: body[0]['check'] }],
    ]);
  });

  test(
    'every slide of the workshop can be borrowed from any folder, and is plain data',
    { tags: ['full'] },
    async () => {
      const ids = readOutline(WORKSHOP, undefined).slides.map(({ id }) => id);
      const { slides } = await read(ids.map((id) => `<Slide from="${id}" />`).join('\n'));
      const copied = await read(readFileSync(WORKSHOP));
      expect(JSON.parse(JSON.stringify(slides))).toEqual(
        copied.slides.map((slide) => ({ ...slide, part: '' })),
      );
    },
  );
});

describe('a mistake names its file and line', () => {
  const NO_CODE = /runs no code/;
  test.each([
    ['<Slide from="resum" />', /no workshop slide "resum"\. Choose from: title, .*resume/],
    ['<Slide from="resume">\nMore\n</Slide>', /only <Notes>/],
    ['<Dmeo id="sse-stream" />', /no tag "Dmeo"\. Choose from: .*Demo/],
    ['<Note>\nHi\n</Note>', /no tag "Note"\. Choose from: .*Notes/],
    ['<Demo id="sse" />', /no demo "sse"\. Choose from: .*sse-stream/],
    ['<Demo />', /needs trace=.* Choose from: .*sse-stream/],
    ['<Demo id="sse-stream" story="x" />', /no story "x"\. Choose from: .*resume/],
    ['<Demo id="sse-stream" story="resume" steps="cut x" />', /no step "x"\. Choose from: .*cut/],
    ['<Demo id="sse-stream" views="x" />', /no view "x"\. Choose from: sequence/],
    ['<Demo id="sse-stream" knobs={{ x: 1 }} />', /"x"\. Choose from/],
    ['<Demo id="sse-stream" stroy="resume" />', /attribute "stroy"\. Choose from: id, story/],
    ['<Demo id="sse-stream" constructor="x" />', /attribute "constructor"/],
    ['<Demo trace="long.json" />', /too many messages/],
    ['<Demo trace="tickets.json" steps="x" />', /Choose from: listed, called, closed/],
    ['<Demo trace="gone.json" />', /no file "gone\.json"/],
    ['<Demo trace="server.py" />', /"server\.py" cannot be shown/],
    ['<Demo trace="old.json" story="x" />', /takes no "story"/],
    ['<Demo trace="old.json" /><Demo trace="old.json" />', /only one <Demo>/],
    ['- <Demo trace="old.json" />', /directly inside a slide/],
    ['<Predict id="jsonrpc-playground" story="nope" />', /no story "nope"/],
    ['<Slide title="A" minutes={1 + 1} />', NO_CODE],
    ['<Slide title={process.exit(1)} />', NO_CODE],
    ['<Slide title={`${1}`} />', NO_CODE],
    ['<Slide {...props} />', NO_CODE],
    ['<Slide title="A" minutes={1 +} />', /braces cannot be read/],
    ['<Slide title="A" minutes=2 />', /cannot be read. Put each value in quotes/],
    ['<Slide title="A" minutes={0} />', /"minutes" must be a number of minutes above 0, not 0/],
    ['<Slide title="A" layout="big" />', /Choose from: title, statement, exercise/],
    ['<Slide id="A b" title="A" />', /"id" must be a lower-case word/],
    ['<Slide id="a" title="A" /><Slide id="a" title="B" />', /id "a" too/],
    ['<Slide title="A">\n\nWords', /<Slide> is not closed/],
    ['<Notes>\n\nWords\n</Slide>', /<Notes> is not closed/],
    ['A <Client>client\n\nMore', /<Client> is not closed/],
    ['</Notes>', /no opening tag/],
    ['<Notes>Alone</Notes>', /nothing to show/],
    ['<Part>\n# A\n</Part>', /needs a title/],
    [
      '<Part title="P" minutes={5}>\n<Slide title="A" minutes={4.5} />\n</Part>',
      /"P" promises 5 minutes, but adds up to 4\.5/,
    ],
    ['![](gone.png)', /no file "gone\.png"/],
    ['![](server.py)', /not an image.*Choose from: .*\.png/],
    ['![](../private.svg)', /outside the deck’s folder/],
    ['![](https://example.com/a.png)', /Save the image beside the deck/],
    ['<img src="our logo.svg" onerror="x()">', /attribute "onerror"/],
    ['<Source file="../private.svg" />', /outside the deck’s folder/],
    ['<Source file="server.py" region="x" />', /Choose from: main/],
    ['[x](javascript:alert(1))', /cannot start with "javascript:"/],
  ])('%j', async (text, message) => {
    const { message: said } = await read(`---\r\ntitle: T\r\n---\r\n# One\r\n---\r\n${text}`).then(
      () => new Error('It was accepted.'),
      (error: Error) => error,
    );
    expect(said).toMatch(message);
    expect(said).toContain(`${file}:6: `);
  });

  test.each([
    ['', /:1: This deck has no slides/],
    ['---\nsummary: S\ntitel: T\n---\n# A', /:3: There is no setting "titel"\. Choose from: title/],
    ['---\nsummary: S\ntitle: MCP: a talk\n---\n# A', /:3: The front matter is not valid YAML/],
    [
      '---\nminutes: 3\n---\n<Slide title="A" minutes={2} />',
      /:2: The deck promises 3 minutes, but adds up to 2/,
    ],
    ['---\nshort: 3\n---\n# A', /:2: The short cut promises 3 minutes, but adds up to 0/],
    ['\nexport const deck = { title: process.cwd() };\n# A', /:2: A deck runs no code/],
    ["export const deck = {\n  title: 'T,\n};\n# A", /:2: "export const deck" cannot be read/],
  ])('in the header %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test.skipIf(process.platform === 'win32')('a link does not lead out of the deck’s folder', async () => {
    symlinkSync(join(outer, 'private.svg'), join(folder, 'link.svg'));
    await expect(read('![](link.svg)')).rejects.toThrow(/:1: "link.svg" is outside the deck’s folder/);
  });
});
