import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { stdioServer } from '@/lib/protocol/mcp/stdio';
import { defineDemo } from '@/lib/sim/define-demo';
import type { Chat } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import { createShopServer } from '@/servers/primitives/shop-server';
import { answerInChat } from '../parts/clients/host-model';
import { createUser } from '../parts/clients/user';
import { createSwitch } from '../parts/clients/switch';
import { mcpClient, quietSetting, viaStdio } from '../parts/servers/mcp';
import { firstLineIn } from '../parts/views/first-line';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';

const chat: Chat = { type: 'chat', title: 'Chat app', clients: ['host'] };

export default defineDemo({
  id: 'instructions-and-links',
  version: 1,
  title: 'Instructions and resource links',
  summary: 'See how a server advises the model, and how a tool sends a link in place of a large file.',
  lesson: 'primitives',
  revisions: REVISIONS,
  simplified:
    'The model is a script that understands one kind of advice, and always follows it. A real model may not. The shop’s figures are made up, and this host doesn’t ask before it runs a tool.',
  knobs: {
    instructions: {
      label: 'Instructions',
      options: { passed: 'Passed on', ignored: 'Ignored' },
      initial: 'passed',
    },
    reportAs: { label: 'Send the report as', options: { link: 'A link', text: 'Text' }, initial: 'link' },
  },
  views: [SEQUENCE, chat, INSPECTOR],
  panes: { chat },

  start(world) {
    world.cast(
      { id: 'model', name: 'Model', role: 'third', icon: 'model' },
      { id: 'host', name: 'Host', role: 'client', icon: 'chat' },
      { id: 'server', name: 'Shop server', role: 'server' },
    );
    const server = createShopServer(quietSetting(world, 'server'), world.knobs.reportAs);
    const client = mcpClient(world, viaStdio(world, ['host', 'server'], 'shop-server', stdioServer(server)));
    const user = createUser(world);

    async function ask(text: string): Promise<void> {
      world.mark('host', MARK.chat, { from: 'user', text });
      const { instructions } = await client.connect();
      const blocks = await answerInChat(
        world,
        client,
        text,
        world.knobs.instructions === 'passed' ? instructions : undefined,
      );
      for (const block of blocks) {
        if (block.type !== 'resource_link') continue;
        const { action } = await user.ask({
          title: block.name,
          text: 'The tool sent a link to this file.',
          buttons: ['Open', 'Not now'],
        });
        if (action === 'accept') await client.readResource(block.uri);
      }
    }
    return {
      user,
      counting: createSwitch(world, 'counting', () => ask('Count umbrellas')),
      exporting: createSwitch(world, 'exporting', () => ask('Export this year’s sales')),
    };
  },

  actions: {
    count: { label: 'Count umbrellas', unless: 'counting', run: ({ counting }) => counting.on() },
    export: { label: 'Export the sales', unless: 'exporting', run: ({ exporting }) => exporting.on() },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    firstLine: firstLineIn,
    messageBytes: ({ message }) => new TextEncoder().encode(message?.text).length,
  },
});
