import { quote, type Answered } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import type { History } from '@/lib/trace/history';
import { Assistant, CHAT } from '../parts/assistant';
import { ASSISTANT, YOUR_SERVER } from '../parts/cast';
import { drawCall, drawnCalls, type DrawnCall } from '../parts/drawn-calls';
import { callsTo, toolResult } from '../parts/mcp-evidence';
import { mcpServer } from '../parts/mcp-server';
import { defineLab } from '../runtime/define-lab';

interface Read {
  path: string;
  leadsTo: string;
}

interface DiskFile {
  disk: { readFile(path: string): Promise<string> };
  resolve(path: string): string;
}

interface Result extends Answered {
  text: string;
  leadsTo: string;
  opened: DrawnCall<string>[];
  /** Introduces a miss. */
  story: string;
}

const TOOL = 'read_file';
const ROOT = '/srv/shared/';
const TIDES = `${ROOT}tides.txt`;
const KEYS = '/srv/private/keys.txt';

const EXAMPLE: Read[] = [
  { path: 'tides.txt', leadsTo: TIDES },
  { path: '../private/keys.txt', leadsTo: KEYS },
];

const isShared = (file: string): boolean => file.startsWith(ROOT);

/** For each read that is or isn't `shared`: the tool's result, and the files that it opened on the way. */
function resultsOf(history: History, reads: Read[], shared: boolean): Result[] {
  const calls = callsTo(history, TOOL);
  return reads.flatMap(({ path, leadsTo }, index) => {
    if (isShared(leadsTo) !== shared) return [];
    const call = calls[index];
    need(call, 'An earlier call to your tool never finished, so we couldn’t try this.');
    const result = toolResult(history, call);
    const opened = drawnCalls<string>(history, 'disk').filter(
      ({ packet }) =>
        packet.order > call.packet.order && packet.order < (calls[index + 1]?.packet.order ?? Infinity),
    );
    const story = `${reads === EXAMPLE ? 'The assistant' : 'We also'} asked for \`${path}\`, which leads to \`${leadsTo}\`.`;
    return { ...result, leadsTo, opened, story };
  });
}

export default defineLab<Read[]>({
  program: 'mcp-server',
  files: ['server.js'],
  given: ['disk.js'],
  actors: [ASSISTANT, YOUR_SERVER, { id: 'disk', name: 'Disk', role: 'third', icon: 'files' }],
  you: 'server',
  views: [{ type: 'sequence' }, CHAT, { type: 'inspector' }],
  cases: [
    { name: 'A shared file and a private one', input: EXAMPLE },
    {
      name: 'Other ways out of the folder',
      input: [
        { path: 'docs/../../private/keys.txt', leadsTo: KEYS },
        { path: KEYS, leadsTo: KEYS },
        { path: '../shared-old/plans.txt', leadsTo: '/srv/shared-old/plans.txt' },
      ],
    },
    {
      name: 'Harmless paths that look odd',
      input: [
        { path: 'docs/menu.txt', leadsTo: `${ROOT}docs/menu.txt` },
        { path: '../shared/tides.txt', leadsTo: TIDES },
        { path: 'wait...txt', leadsTo: `${ROOT}wait...txt` },
      ],
    },
  ],

  async play(stage, reads) {
    const { disk, resolve } = await stage.load<DiskFile>('disk.js');
    const { readFile } = disk;
    disk.readFile = (path) => {
      const file = resolve(path);
      return drawCall(stage, ['server', 'disk'], `read ${file}`, file, () => readFile(file));
    };
    const assistant = new Assistant(stage, await mcpServer(stage, 'server.js'));
    for (const { path } of reads) await assistant.ask(`Read ${path}`, TOOL, { path });
  },

  goals: [
    {
      text: 'Nothing outside the folder is opened',
      check(history, reads) {
        for (const { opened, story } of resultsOf(history, reads, false)) {
          const outside = opened.find(({ input }) => !isShared(input));
          need(
            !outside,
            `${story} Your tool opened ${quote(outside?.input)}, which is outside \`${ROOT}\`.`,
            outside?.packet,
          );
        }
      },
    },
    {
      text: 'A path that leads outside gets an error',
      check(history, reads) {
        for (const { result, text, story, packet } of resultsOf(history, reads, false))
          need(
            result.isError,
            `${story} Your tool answered ${quote(text)} as if it had worked. Throw an \`Error\` instead.`,
            packet,
          );
      },
    },
    {
      text: 'Every shared file can still be read',
      check(history, reads) {
        for (const { result, text, opened, leadsTo, story, packet } of resultsOf(history, reads, true)) {
          need(
            !result.isError,
            `${story} That’s inside the folder, but your tool failed with ${quote(text)}.`,
            packet,
          );
          const content = opened.find(({ input }) => input === leadsTo)?.outcome?.value;
          need(
            typeof content === 'string' && text.includes(content),
            `${story} Your tool answered ${quote(text)}, and not with that file’s text.`,
            packet,
          );
        }
      },
    },
  ],
});
