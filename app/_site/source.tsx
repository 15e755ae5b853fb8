import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { ReactNode } from 'react';
import { Code } from '@/components/lesson/code';

/** Shows the lines of `file` between `// #region <region>` and `// #endregion`, so a lesson quotes the code that runs. */
export function Source({ file, region }: { file: string; region: string }): ReactNode {
  const text = readFileSync(/* turbopackIgnore: true */ file, 'utf8').replaceAll('\r\n', '\n');
  const [, indent = '', body] =
    new RegExp(`^( *)// #region ${region}\\n([^]*?)\\n *// #endregion`, 'm').exec(text) ?? [];
  if (!body) throw new Error(`${file} has no region "${region}".`);
  return (
    <Code
      code={body.replace(new RegExp(`^${indent}`, 'gm'), '')}
      language={extname(file).slice(1)}
      title={file}
    />
  );
}
