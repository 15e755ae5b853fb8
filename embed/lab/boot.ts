// The frame fetches this script for `lab` or `code`. It shows the still, and fetches the workbench only when that is needed.
import { handOver, loadScript } from '@/components/ui/load-script';
import { PLAYGROUND, type LabInfo } from '@/lib/exercise/lab';
import { chooseName } from '@/lib/trace/choose';
import { fetchFile } from '../fetch-file';
import type { OpenContent } from '../frame/content';
import { given } from '../frame/options';
import { showStill, still } from '../frame/still';
import type { StartLab } from './live';
import type { LabStill } from './prerender';
import { readCode } from './read-code';

const DEMO_OPTIONS = ['demo', 'trace', 'story', 'revision', 'compare', 'step', 'view', 'knobs', 'controls'];

const openLab: OpenContent = async (fromHost) => {
  const url = given('code');
  const unused = [...DEMO_OPTIONS, ...(url ? ['lab'] : [])].find(given);
  if (unused)
    throw new Error(`"${url ? 'code' : 'lab'}" can’t be used with "${unused}". Remove one of them.`);
  const id = url ? PLAYGROUND : chooseName('lab', given('lab') ?? '', LAB_IDS);
  const [{ title, html }, files] = await Promise.all([loadScript<LabStill>(`labs/${id}.still.js`), fromHost]);
  const code = url && readCode(url, files?.fetched ?? (await fetchFile(url)));
  showStill(`Lab: ${title}`, html, LAB_STILL_CSS);
  const box = still.querySelector('textarea') as HTMLTextAreaElement;
  if (code) box.defaultValue = code;
  // The still shows the starting code, so it can't stand in for code that the reader has edited.
  still.inert = Boolean(files?.edits);
  return {
    startsAtOnce: still.inert,
    async start() {
      const [startLab, lab] = await Promise.all([
        loadScript<StartLab>(LAB_FILE),
        loadScript<LabInfo>(`labs/${id}.js`),
      ]);
      const own = code && lab.files.map(({ name }) => ({ name, start: code, solution: code }));
      return startLab({ ...lab, files: own || lab.files }, files?.edits, box);
    },
  };
};

handOver(openLab);
