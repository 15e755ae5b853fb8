import { readFileSync } from 'node:fs';
import type { ReactNode } from 'react';
import { Code } from '@/components/lesson/code';
import { quote } from '@/decks/quote';

/**
 * Quotes the code that runs: a whole file, or its lines between `// #region <region>` and `// #endregion`.
 * With `folded`, only those words show until the reader opens it.
 */
export function Source({
  file,
  region,
  folded,
}: {
  file: string;
  region?: string;
  folded?: string;
}): ReactNode {
  return (
    <Code {...quote(file, readFileSync(/* turbopackIgnore: true */ file, 'utf8'), region)} folded={folded} />
  );
}
