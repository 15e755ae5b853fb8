import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { recordExamples } from './record';

const filepath = 'demos/example-server/recording.json';
const options = { ...(await resolveConfig(filepath)), filepath };
writeFileSync(filepath, await format(JSON.stringify(await recordExamples()), options));
console.log(`Wrote ${filepath}. If it changed, raise the demo's version.`);
