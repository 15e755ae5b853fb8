// Writes the scripts that the labs' sandbox runs to `public/lab-runtime/`, and what their pages show to `dist/labs.json`.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';

const ids = readdirSync('labs').filter((id) => existsSync(`labs/${id}/lab.yaml`));
mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/generate-labs.mjs',
  [
    "import { generate } from '@/scripts/labs/generate';",
    ...ids.map((id, index) => `import lab${index} from '@/labs/${id}';`),
    `await generate({ ${ids.map((id, index) => `'${id}': lab${index}`).join(', ')} });`,
  ].join('\n'),
);
await bundle('dist/generate-labs.mjs', 'dist/generate-labs.js');
await import('../dist/generate-labs.js');
