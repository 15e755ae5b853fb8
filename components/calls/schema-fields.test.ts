import { expect, test } from 'vitest';
import { z } from 'zod';
import { fieldsFor, valuesIn } from './schema-fields';

const fields = fieldsFor(
  z.toJSONSchema(
    z.object({
      text: z.string(),
      count: z.int().default(3),
      urgent: z.boolean(),
      quiet: z.boolean().optional(),
      size: z.enum(['s', 'l']).optional(),
      tags: z.array(z.string()).optional(),
    }),
    { io: 'input' },
  ),
);

function enter(texts: Record<string, string>) {
  const form = new FormData();
  for (const [name, text] of Object.entries(texts)) form.set(`field:${name}`, text);
  return valuesIn(form, fields);
}

test('each value gets its schema’s type', () => {
  const texts = { text: '7', count: '0', urgent: 'on', quiet: 'false', size: 'l', tags: '["a"]' };
  expect(enter(texts)).toEqual({ text: '7', count: 0, urgent: true, quiet: false, size: 'l', tags: ['a'] });
});

test('every optional field can be left out', () => {
  expect(fields.find(({ name }) => name === 'size').input.enum).toEqual(['', 's', 'l']);
  const texts = { text: 'a', count: '', quiet: '', size: '', tags: '' };
  expect(enter(texts)).toStrictEqual({ text: 'a', urgent: false });
});

test('broken JSON names its field', () => {
  expect(() => enter({ tags: '[a]' })).toThrow('“tags” must be JSON');
});

test('a schema that fields can’t express has none, and an odd property takes JSON', () => {
  expect(fieldsFor({ anyOf: [] })).toBeUndefined();
  expect(fieldsFor(z.toJSONSchema(z.record(z.string(), z.number())))).toBeUndefined();
  const odd = { a: true, b: { type: 'string', enum: [{}] }, c: { type: 'string', default: {}, title: {} } };
  expect(fieldsFor({ properties: odd, required: 7 })).toMatchObject(
    Array(3).fill({ json: true, description: '', required: false }),
  );
});
