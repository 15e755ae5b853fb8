import { build } from 'esbuild';

/** Writes the script that the frame in the `mcp-apps` demo runs. It is a classic script, which a frame with no origin can load from any host. */
export async function writeMcpApp() {
  await build({
    entryPoints: ['demos/mcp-apps/app/in-frame.ts'],
    outfile: 'public/mcp-app/app.js',
    bundle: true,
    minify: true,
    target: 'es2022',
    // The library logs every message that it sends or receives.
    pure: ['console.debug'],
    logLevel: 'error',
  });
}
