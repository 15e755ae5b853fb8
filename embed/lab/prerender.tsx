// Runs while the site is built.
import { PLAYGROUND, type LabInfo } from '@/lib/exercise/lab';
import { classesIn, toStillHtml } from '../still-html';
import { FramedLab } from './framed-lab';

export interface LabStill {
  title: string;
  html: string;
}

interface PrerenderedLab {
  lab: LabInfo;
  still: LabStill;
  /** The class names that the still needs CSS for. */
  used: string[];
}

/** In an embed the playground holds an author's code, which the build has never run. So it opens with nothing drawn. */
function forAnyCode(playground: LabInfo): LabInfo {
  const runs = playground.opening.runs.map((run) => ({
    ...run,
    trace: { ...run.trace, entries: [] },
    endMs: 0,
  }));
  return {
    ...playground,
    title: 'Try this server',
    text: [
      { paragraph: 'It runs in your browser, on a simulated network. You can call it and change its code.' },
    ],
    opening: { runs, verdicts: [] },
  };
}

export async function prerenderLabs(labs: LabInfo[], classes: string[]): Promise<PrerenderedLab[]> {
  const usedIn = await classesIn(classes);
  const all = [];
  for (const lab of labs.map((each) => (each.id === PLAYGROUND ? forAnyCode(each) : each))) {
    const html = await toStillHtml(<FramedLab lab={lab} />);
    all.push({ lab, still: { title: lab.title, html }, used: usedIn(html) });
  }
  return all;
}
