// Writes the scripts that the labs' sandbox runs to `public/lab-runtime/`, and what their pages show to `dist/labs.json`.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';

const ids = readdirSync('labs').filter((id) => existsSync(`labs/${id}/lab.yaml`));
const labs = [
  ...ids.map((id, index) => `import lab${index} from '@/labs/${id}';`),
  `const labs = { ${ids.map((id, index) => `'${id}': lab${index}`).join(', ')} };`,
].join('\n');
const worker = `${labs}\nimport { startWorker } from '@/labs/runtime/worker';\nstartWorker(labs);`;

mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/generate-labs.mjs',
  `${labs}\nimport { generate } from '@/scripts/labs/generate';\nawait generate(labs, ${JSON.stringify(worker)});`,
);
await bundle('dist/generate-labs.mjs', 'dist/generate-labs.js');
await import('../dist/generate-labs.js');
