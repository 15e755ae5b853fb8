import { href } from '../../ui/href';

const SCRIPT_TAG = '<script src="app.js"></script>';

let loading: Promise<string> | undefined;

/** The file is a classic script that only sets a string, so it also loads in a sandboxed embed, or from disk. */
function loadScript(): Promise<string> {
  return new Promise((resolve, reject) => {
    const onload = (): void => resolve(Reflect.get(self, 'WIREWALK_APP_SCRIPT') as string);
    const src = href('/mcp-app/app.js');
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror: reject }));
  });
}

/** Puts an app's script inside its HTML. A frame with no origin can't fetch the script, because `wirewalk serve` refuses its requests. */
export async function withScript(html: string): Promise<string> {
  try {
    const script = await (loading ??= loadScript());
    return html.replace(SCRIPT_TAG, () => `<script>${script}</script>`);
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
