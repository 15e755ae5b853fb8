import { execFileSync } from 'node:child_process';

/** Vitest runs this first, so that a test sees the stories and labs as their files now are. */
export default function generateStories() {
  for (const script of ['scripts/stories.mjs', 'scripts/labs.mjs'])
    execFileSync(process.execPath, [script], { stdio: 'inherit' });
}
