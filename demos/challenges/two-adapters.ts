import { needAccepted, quote, requestsTo, resultOf, sent } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { JSON_TYPE } from '@/lib/protocol/http';
import { parseRequestText } from '@/lib/trace/http-text';
import { inPage } from '@/mocks/in-page';
import { mcpHandlers } from '@/mocks/mcp-handlers';
import { createLibrary } from '@/servers/prompt-library/core/library';
import { memoryStore } from '@/servers/prompt-library/driven/memory';
import { mcpAdapter } from '@/servers/prompt-library/driving/mcp';
import { restAdapter } from '@/servers/prompt-library/driving/rest';
import { linkFromKnobs } from '../parts/network/knobs';
import { serverSetting } from '../parts/servers/mcp';
import type { Challenge, Stage } from './challenge';
import { headersFor, request, REVISION } from './modern-requests';
import { parseEach, sendInTurn } from './stages';

/** Each box is an HTTP request to one prompt library, which has both a REST adapter and an MCP adapter. */
const askLibrary: Stage = {
  side: 'client',
  revision: REVISION,
  async play(world, texts) {
    const library = createLibrary(memoryStore());
    const mcp = mcpHandlers(mcpAdapter(library, serverSetting(world, 'server')));
    const host = inPage([...restAdapter(library, world.clock), ...mcp], world.clock);
    const http = world.network.connect('client', 'server', host, linkFromKnobs(world));
    await sendInTurn(world, http, parseEach(texts, parseRequestText));
  },
};

const SAVE = `POST /api/prompts\nContent-Type: ${JSON_TYPE}\n\n`;
const getPrompt = (values: string): string =>
  `POST /api/mcp\n${headersFor('prompts/get', 'greet')}\n\n${request(1, 'prompts/get', `"name": "greet", "arguments": ${values}`)}`;

export const twoAdapters: Challenge = {
  id: 'two-adapters',
  title: 'Save with REST, read with MCP',
  lesson: 'hexagonal',
  task: 'One prompt library sits behind a REST adapter and an MCP adapter. Use REST to save a prompt called `greet`, with the template `Hello, {{who}}!`. Then use MCP to fill it in, so that you get back `Hello, Ada!`.',
  stage: askLibrary,
  boxes: [
    {
      label: 'Your REST request',
      start: `${SAVE}{"name": "greet"}`,
      solution: `${SAVE}{"name": "greet", "template": "Hello, {{who}}!"}`,
    },
    { label: 'Your MCP request', start: getPrompt('{}'), solution: getPrompt('{"who": "Ada"}') },
  ],
  goals: [
    {
      text: 'The REST adapter saves the prompt',
      check(history) {
        const [save] = requestsTo(history, 'POST', '/api/prompts');
        need(save, 'You haven’t sent a `POST` to `/api/prompts` yet.');
        needAccepted(history, save);
        need(save.text.includes('{{'), 'The template has no `{{who}}` to fill in.', save);
      },
    },
    {
      text: 'The MCP adapter returns `Hello, Ada!`',
      check(history) {
        const { result, packet } = resultOf(history, sent(history, 'prompts/get'));
        const [{ content }] = result.messages as [{ content: { text: string } }];
        need(content.text === 'Hello, Ada!', `It returned ${quote(content.text)}.`, packet);
      },
    },
  ],
  hints: [
    'Read the first error. The REST request needs a `template` as well as a `name`.',
    'The MCP request fills in `{{who}}` from its `arguments`. Set them to `{"who": "Ada"}`.',
  ],
  moral:
    'The two adapters know nothing about each other. They both call the same core, so whatever you save through one is there for the other.',
};
