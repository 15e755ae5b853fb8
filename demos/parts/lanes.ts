import type { Lane, View } from '@/lib/sim/demo';
import type { CaptionContext } from '@/lib/sim/steps';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type Message } from '@/lib/trace/history';
import { formatMeter, type MeterName } from '@/lib/trace/measures';
import { formatMs } from '@/lib/trace/units';

// What the stories of demos that race on one feed share.

export const lanes = (shown: Lane[], ...meters: MeterName[]): View[] => [
  { type: 'lanes', lanes: shown, meters },
];

export const newsFor = (actor: string) => (message: Message) =>
  message.to === actor && message.carried.length > 0;

export function meter(context: CaptionContext, actor: string, name: MeterName): string {
  const measures = context.measure(actor);
  return measures[name] === undefined ? 'unknown' : formatMeter(measures, name);
}

/** How old the first event in this step's message was when it arrived. */
export function age({ history, message, at }: CaptionContext): string {
  const published = marksNamed(history, MARK.published).find(({ data }) => data?.id === message?.carried[0]);
  return formatMs(at - (published?.at ?? at));
}
