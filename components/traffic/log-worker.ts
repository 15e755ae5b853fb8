import { expose, proxy } from 'comlink';
import { OpenLog } from '@/lib/diagnose/open-log';

async function open(file: Blob, report: (share: number) => void): Promise<OpenLog> {
  return proxy(new OpenLog(new Uint8Array(await file.arrayBuffer()), report));
}

export type OpenInWorker = typeof open;

expose(open);
