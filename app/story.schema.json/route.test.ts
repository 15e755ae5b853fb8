import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GET } from './route';

test('an editor accepts the stories in the docs, and not a misspelt key', async () => {
  const validator = new Validator(await GET().json(), '7');
  const stories = Array.from(
    ['docs/your-server.md', 'docs/story-file.md']
      .map((page) => readFileSync(page, 'utf8'))
      .join('')
      .matchAll(/```yaml\n(title:[^`]*)```/g),
  );
  expect(stories.length).toBeGreaterThan(3);
  for (const [, yaml = ''] of stories) expect(validator.validate(parse(yaml)).errors).toEqual([]);
  expect(validator.validate({ title: 'T', steps: [{ wait: { replyTo: { methd: 'a' } } }] }).valid).toBe(
    false,
  );
});
