import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { chunksOf, SSE_TYPE, type Http } from '@/lib/protocol/http';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { EVENTS_PATH } from '../parts/browser';
import { LINK, SERVER, YOUR_CLIENT } from '../parts/cast';
import { defineLab } from '../runtime/define-lab';
import { print } from '../runtime/problem';
import { bytesIn, splitBytes } from './chunks';

type ReadEvents = (body: ReadableStream<Uint8Array>, onEvent: (data: unknown) => void) => unknown;

interface Input {
  /** The data of each event. */
  events: string[];
  /** What comes before each event's `data:` lines. */
  lead?: string;
  /** The stream is cut after these numbers of bytes, or after every byte. */
  cuts: number[] | 'everywhere';
}

const GOT = 'got';
const GAP_MS = 200;

const blocksOf = ({ events, lead = '' }: Input): string[] =>
  events.map((data) => `${lead}${data.replace(/^/gm, 'data: ')}\n\n`);

/** Hides what only a wrong decoder would change. */
const asciiOf = (text: string): string => text.replace(/[^\0-\x7f]+/g, '?');

function passedOn(history: History): { at: number; text: string }[] {
  return marksNamed(history, GOT).map(({ at, data }) => ({ at, text: String(data?.text) }));
}

/** The chunk that holds the last byte of the event at `index`. */
function lastChunkOf(history: History, input: Input, index: number): Message | undefined {
  let left = bytesIn(
    blocksOf(input)
      .slice(0, index + 1)
      .join(''),
  ).length;
  return history.messages.find(({ part, text }) => part === 'chunk' && (left -= bytesIn(text).length) <= 0);
}

export default defineLab<Input>({
  program: 'module',
  files: ['read-events.js'],
  actors: [YOUR_CLIENT, SERVER],
  you: 'client',
  views: [
    { type: 'sequence' },
    { type: 'board', title: 'What the page gets', mark: GOT, empty: 'No events yet.', prose: true },
    { type: 'inspector' },
  ],
  notes: { [GOT]: { text: 'onEvent: {text}' } },
  cases: [
    {
      name: 'Four chunks',
      input: {
        events: ['Build started', 'René approved', 'Tests passed', 'Build passed'],
        cuts: [15, 21, 31],
      },
    },
    {
      name: 'One byte at a time',
      input: { events: ['Shipped 🚀', 'Cost:\n€5'], lead: ': ping\n\n', cuts: 'everywhere' },
    },
    {
      name: 'Chunks that end in the next event',
      input: { events: ['Zoë commented', 'Lint passed', 'Merged', 'Déjà vu'], cuts: [49, 64] },
    },
  ],

  async play(stage, input) {
    const readEvents = await stage.exported<ReadEvents>('read-events.js', 'readEvents');
    const { events, cuts } = input;
    const chunks = splitBytes(
      blocksOf(input).join(''),
      (bytes) => cuts === 'everywhere' || cuts.includes(bytes),
    );
    async function* slowly(): AsyncIterable<string> {
      for (const chunk of chunks) {
        await stage.sleep(GAP_MS);
        yield chunk;
      }
      await stage.sleep(GAP_MS);
    }
    const server: Http = async () => ({ status: 200, headers: { 'Content-Type': SSE_TYPE }, body: slowly() });
    const http = stage.network.connect('client', 'server', server, LINK);
    const response = await http({ method: 'GET', url: EVENTS_PATH, headers: { Accept: SSE_TYPE } });

    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();
    let count = 0;
    const onEvent = (data: unknown): void => {
      const text = print(data);
      stage.mark('client', GOT, { heading: `Event ${++count}`, text, fault: !events.includes(text) });
    };
    Promise.resolve()
      .then(() => readEvents(readable, onEvent))
      .catch(stage.fail);
    // A write fails if the learner's code has cancelled the stream.
    for await (const chunk of chunksOf(response)) writer.write(bytesIn(chunk)).catch(() => {});
    writer.close().catch(() => {});
    await stage.sleep(GAP_MS);
  },

  goals: [
    {
      text: 'Each event comes out whole, and only once',
      check(history, input) {
        const got = passedOn(history);
        for (const [index, data] of input.events.entries()) {
          const event = got[index];
          need(
            event,
            `The server sent ${quote(data)}, and your code never passed it to \`onEvent\`.`,
            lastChunkOf(history, input, index),
          );
          need(
            asciiOf(event.text) === asciiOf(data),
            `Event ${index + 1} is ${quote(data)}, but your code passed on ${event.text.trim() ? quote(event.text) : 'an empty event'}.`,
            event,
          );
        }
        const extra = got[input.events.length];
        need(
          !extra,
          `After the last event, your code also passed on ${extra?.text.trim() ? quote(extra.text) : 'an empty event'}.`,
          extra,
        );
      },
    },
    {
      text: 'A character survives being split',
      check(history, { events }) {
        const got = passedOn(history);
        const broken = got.find(({ text }) => text.includes('\uFFFD'));
        need(
          !broken,
          `Your code passed on ${quote(broken?.text)}. A chunk ended inside a character, and the decoder didn’t keep the first bytes for the next chunk.`,
          broken,
        );
        for (const data of events.filter((text) => text !== asciiOf(text)))
          need(
            got.some(({ text }) => text.includes(data)),
            `${quote(data)} hasn’t come out whole yet.`,
          );
      },
    },
    {
      text: 'No event waits for a later chunk',
      check(history, input) {
        const got = passedOn(history);
        for (const [index, data] of input.events.entries()) {
          const chunk = lastChunkOf(history, input, index);
          const event = got.find(({ text }) => asciiOf(text).includes(asciiOf(data)));
          need(
            event,
            `${quote(data)} was complete when this chunk arrived, but it didn’t come out whole.`,
            chunk,
          );
          const lateMs = event.at - Number(chunk?.endAt);
          need(
            lateMs < GAP_MS,
            `${quote(data)} came out ${formatMs(lateMs)} after its blank line arrived. Handle every finished event before you read again.`,
            event,
          );
        }
      },
    },
  ],
});
