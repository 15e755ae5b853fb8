import { spawn } from 'node:child_process';
import { KEY_VARIABLE, SECRET_VARIABLE } from './flags';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Starts the program that `BROWSER` names, or else the system's own, without a shell. `BROWSER=none` starts nothing. */
export function openBrowser(url: string): void {
  const { BROWSER: chosen } = process.env;
  if (chosen === 'none') return;
  const [program = '', ...args] = chosen ? [chosen] : (OPENERS[process.platform] ?? ['xdg-open']);
  const env = { ...process.env, [SECRET_VARIABLE]: undefined, [KEY_VARIABLE]: undefined };
  // If there is no such program, the user can still open the URL that was printed.
  spawn(program, [...args, url], { env, stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
