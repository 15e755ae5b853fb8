import { FEATURES, revisionsOf, REVISIONS, type Revision } from '@/lib/protocol/mcp/revisions';
import { bodyOf, replyTo, type Moment, type Step } from '@/lib/sim/steps';
import { count } from '@/lib/trace/describe';

export const LAST_LEGACY = revisionsOf('legacy').at(-1) as Revision;
export const WITH_FORMS = REVISIONS.filter((revision) => FEATURES[revision].elicitation !== 'none');

/** The code of a step's message, if it is an error. */
export function codeOf(moment: Moment): number | undefined {
  return bodyOf<{ error?: { code: number } } | undefined>(moment)?.error?.code;
}

export function toolsIn(moment: Moment): string {
  return count(bodyOf<{ result: { tools: unknown[] } }>(moment).result.tools.length, 'tool');
}

/** The arrival of the list of tools. */
export function listed(caption: (tools: string) => string): Step {
  return {
    id: 'listed',
    find: replyTo(/^tools\/list/, /^result/),
    field: 'tools',
    caption: (context) => caption(toolsIn(context)),
  };
}
