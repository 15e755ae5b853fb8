// A sandboxed frame may fetch data and modules only from a host that sends CORS headers. A classic
// script needs none, so the embed's files are scripts that hand over a value.

type Carrier<T> = HTMLScriptElement & { value?: T };

/** Hands `value` to whoever loaded the running script. */
export function handOver(value: unknown): void {
  (document.currentScript as Carrier<unknown>).value = value;
}

/** The text of a script that hands over plain data. */
export function dataScript(value: unknown): string {
  return `document.currentScript.value=${JSON.stringify(value)}`;
}

/** The data in a script that `dataScript` wrote, for a reader with no page to run it in. */
export function readDataScript(script: string): unknown {
  return JSON.parse(script.slice(script.indexOf('=') + 1));
}

export async function loadScript<T>(url: string): Promise<T> {
  const script: Carrier<T> = Object.assign(document.createElement('script'), { src: url, charset: 'utf-8' });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (script.value === undefined)
    throw new Error(`${script.src} could not be fetched. Check the connection and try again.`);
  return script.value;
}
