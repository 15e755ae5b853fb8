import { expect, test } from 'vitest';
import { loadPlaces } from '@/app/_site/search-places';
import { Rig } from '@/conformance/rig';
import { RULES } from '@/lib/diagnose/rules';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import { spansOf } from './entry';
import { REFERENCE } from './sections';
import { METHOD_ENTRIES, NOT_IN_ENGINE } from './wire-entries';

const entries = REFERENCE.flatMap((section) => section.entries);
const entry = (id: string) => entries.find((it) => it.id === id);

test('no two anchors are the same, and every rule has one', () => {
  const ids = [...REFERENCE, ...entries].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(RULES.map(({ id }) => `rule-${id}`)));
});

test('every lesson and story that it links to exists', async () => {
  const paths = (await loadPlaces()).map(({ path }) => path);
  const links = entries.flatMap(({ links }) => links.map(({ to }) => to));
  expect(links).not.toEqual([]);
  expect(links.filter((to) => !to.startsWith('https://') && !paths.includes(to))).toEqual([]);
});

// Written out from the specification.
test.each([
  ['method-ping', '4 both, 1 no', '2025-11-25/basic/utilities/ping'],
  ['method-elicitation-create', '2 no, 2 server, 1 in a result', '2026-07-28/client/elicitation'],
  ['method-tasks-get', '3 no, 1 both, 1 extension', 'extensions/tasks'],
  ['method-tasks-list', '3 no, 1 both, 1 no', '2025-11-25/basic/utilities/tasks'],
  ['header-mcp-session-id', '1 no, 3 both, 1 no', '2025-11-25/basic/transports'],
  ['error-32042', '3 no, 1 defined, 1 no', '2025-11-25/client/elicitation'],
  ['rule-capability-negotiated', '2 warning, 2 error, 1 no', '2025-11-25/basic/lifecycle'],
])('%s spans %s, and links to a revision that has it', (id, spans, page) => {
  const { standings = [], links = [] } = entry(id) ?? {};
  expect(
    spansOf(standings)
      .map(({ revisions, standing }) => `${revisions.length} ${standing?.word ?? 'no'}`)
      .join(', '),
  ).toBe(spans);
  expect(links.at(-1)?.to).toContain(page);
});

test('a revision lists what came and went, and only its own news', () => {
  const { text, details } = entry('revision-2025-06-18') ?? {};
  expect(text).toContain('Batches are withdrawn');
  expect(text).not.toMatch(/handshake|Streamable/);
  expect(Object.fromEntries(details ?? []).New).toBe('`elicitation/create`, `MCP-Protocol-Version`');
  expect(Object.fromEntries(entry('revision-2026-07-28')?.details ?? []).Gone).toMatch(
    /`initialize`.*`ping`.*`Mcp-Session-Id`.*`-32002`/,
  );
});

test.each([LAST_LEGACY, LATEST])(
  'in %s the engine refuses the requests that it is said to lack',
  async (revision) => {
    const rig = new Rig();
    const client = rig.client([revision]);
    const lacking = METHOD_ENTRIES.filter(
      ({ aside }) => aside?.startsWith('request') && aside.endsWith(NOT_IN_ENGINE),
    );
    expect(lacking).toHaveLength(2);
    for (const { name } of lacking)
      await expect(rig.run(client.request(name.replaceAll('`', ''), {}))).rejects.toMatchObject({
        code: -32601,
      });
  },
);
