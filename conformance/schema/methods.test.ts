import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schema } from '@cfworker/json-schema';
import { describe, expect, test } from 'vitest';
import { METHODS, type Sender } from '@/lib/protocol/mcp/methods';
import { FEATURES, REVISIONS } from '@/lib/protocol/mcp/revisions';
import { SCHEMA_FOLDER } from './official';

const NAME = { client: 'Client', server: 'Server', request: 'Request', notification: 'Notification' };
const OTHER = { client: 'server', server: 'client' } as const;

describe.each(REVISIONS)('the table of methods in %s', (revision) => {
  const root = JSON.parse(readFileSync(join(SCHEMA_FOLDER, `${revision}.json`), 'utf8')) as Schema;
  const all: Record<string, Schema> = root.$defs ?? root.definitions;
  const features = FEATURES[revision];
  const uses = [...METHODS].flatMap(([name, method]) =>
    method.senders(features).map((sender) => ({ name, sender, ...method })),
  );

  test('has what the official unions have, from the same senders', () => {
    const unions = [
      'ClientRequest',
      'ClientNotification',
      'ServerRequest',
      'ServerNotification',
      'InputRequest',
    ];
    const official = unions.flatMap((union) =>
      (all[union]?.anyOf ?? [all[union] ?? []].flat()).map((member) => {
        const { properties } = (member.$ref ? all[member.$ref.split('/').at(-1) ?? ''] : member) as Schema;
        return `${union} ${(properties?.method as Schema).const}`;
      }),
    );
    const ours = uses.map(
      ({ name, sender, kind, embedded }) =>
        `${embedded?.(features) ? 'Input' : NAME[sender]}${NAME[kind]} ${name}`,
    );
    expect(ours.sort()).toEqual(official.sort());
  });

  test.each<Sender>(['client', 'server'])('needs just the capabilities that a %s can declare', (side) => {
    const declarable = all[`${NAME[side]}Capabilities`] as Schema;
    const paths = uses
      .filter(({ kind, sender }) => (kind === 'request' ? OTHER[sender] : sender) === side)
      .flatMap(({ capability }) => capability?.(features) ?? []);
    const find = (path: string) =>
      path.split('.').reduce<Schema | undefined>((at, key) => at?.properties?.[key] as Schema, declarable);
    expect(paths.filter((path) => !find(path))).toEqual([]);
    expect(new Set(paths.map((path) => path.split('.')[0]))).toEqual(
      new Set(
        Object.keys(declarable.properties ?? {}).filter((key) => !/^(experimental|extensions)$/.test(key)),
      ),
    );
  });
});
