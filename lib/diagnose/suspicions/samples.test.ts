import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUSPICIONS } from '.';
import { diagnose } from '../diagnose';
import { importLog } from '../import';
import { readConversations } from '../read-conversations';
import expected from '../samples/expected.json';

test.each(Object.entries(expected))(
  '%s raises the suspicions that it should, and no other',
  (file, { rules }) => {
    const { trace, parsed } = importLog(readFileSync(`lib/diagnose/samples/${file}`));
    const { findings } = diagnose(readConversations(trace, parsed), SUSPICIONS);
    expect(findings.map(({ rule }) => rule)).toEqual(
      rules.filter((rule) => SUSPICIONS.some(({ id }) => id === rule)),
    );
  },
);
