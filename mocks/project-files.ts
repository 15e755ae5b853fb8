/** The made-up project that the sample tools work on, as last committed. */
export const COMMITTED: Record<string, string> = {
  'README.md': `# Tidepool

Prints the next high and low tide for a harbour.

Run \`tidepool <harbour>\`.
`,
  'package.json': `{ "name": "tidepool", "version": "1.2.0", "bin": "src/main.ts" }
`,
  'src/main.ts': `import { nextTide } from './tides';

// TODO: list the harbours when none is given
console.log(nextTide(process.argv[2], Date.now()));
`,
  'src/tides.ts': `const PERIOD_HOURS = 12.42;

// TODO: allow for spring and neap tides
export function nextTide(harbour: string, now: number): string {
  const hours = PERIOD_HOURS - ((now / 3_600_000) % PERIOD_HOURS);
  return \`\${harbour}: high tide in \${hours.toFixed(1)} hours\`;
}
`,
};

/** Work since that commit, so that `git_status` has something to find. */
export const UNCOMMITTED: Record<string, string> = {
  'package.json': `{ "name": "tidepool", "version": "1.3.0", "bin": "src/main.ts" }
`,
};
