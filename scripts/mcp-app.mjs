import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Writes the script that the frame in the `mcp-apps` demo runs, as a string for `components/views/screen/app-script.ts` to load. */
export async function writeMcpApp() {
  const { outputFiles } = await build({
    entryPoints: ['demos/mcp-apps/app/in-frame.ts'],
    write: false,
    bundle: true,
    minify: true,
    target: 'es2022',
    // The library logs every message that it sends or receives.
    pure: ['console.debug'],
    logLevel: 'error',
  });
  mkdirSync('public/mcp-app', { recursive: true });
  writeFileSync(
    'public/mcp-app/app.js',
    `self.WIREWALK_APP_SCRIPT = ${JSON.stringify(outputFiles[0].text)};\n`,
  );
}
