import { strToU8, zipSync } from 'fflate';
import { download } from '@/components/ui/download';
import { loadScript } from '@/components/ui/load-script';
import type { Files, LabInfo } from '@/lib/exercise/lab';
import { nameOnDisk, projectFor, type ProjectKit } from '@/lib/exercise/project';

/** Saves a server as a zipped project. Other code needs the lab's simulated peers to run, so only its file is saved. */
export async function downloadCode(
  id: string,
  program: LabInfo['program'],
  files: Files,
  runtimeUrl: string,
): Promise<void> {
  if (program === 'script' || program === 'module') {
    const [name = '', code = ''] = Object.entries(files)[0] ?? [];
    return download(nameOnDisk(name, code), code);
  }
  const kit = await loadScript<ProjectKit>(`${runtimeUrl}project-kit.js`);
  const name = `wirewalk-${id}`;
  const entries = Object.entries(projectFor(name, program, files, kit)).map(([file, text]) => [
    `${name}/${file}`,
    strToU8(text),
  ]);
  download(`${name}.zip`, new Uint8Array(zipSync(Object.fromEntries(entries))));
}
