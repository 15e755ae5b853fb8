import { defineDemo } from '@/lib/sim/define-demo';
import type { Sightings } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import { hasSeen, marksNamed } from '@/lib/trace/history';
import { createParcelServer } from '@/servers/primitives/parcel-server';
import { answerInChat, textOfBlock } from '../parts/clients/host-model';
import { createSwitch } from '../parts/clients/switch';
import { tabView } from '../parts/clients/tab';
import { createUser } from '../parts/clients/user';
import { latencyKnob } from '../parts/network/knobs';
import { mcpClient, quietSetting, revisionsWhere, viaHttp } from '../parts/servers/mcp';
import { firstLineIn } from '../parts/views/first-line';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';
import { createElicitation, FACT_MARK, KEY_LABEL } from './elicitation';

const REQUEST = 'Track PX-4821';
const screen = tabView('Chat app', ['host']);
const sightings: Sightings = {
  type: 'sightings',
  title: 'Who saw what',
  actors: ['model', 'host', 'server', 'browser'],
  mark: FACT_MARK,
};

export default defineDemo({
  id: 'url-elicitation',
  version: 1,
  title: 'Asking for a secret',
  summary: 'Give a server an API key on its own web page, and check that the app and the model never see it.',
  lesson: 'primitives',
  revisions: revisionsWhere(({ elicitation }) => elicitation === 'form and url'),
  simplified:
    'The model is a script, and the browser is simulated. The server has one user, who is already signed in. It takes any key, and makes up the parcel’s status. What you type is recorded in this page and in share links, so don’t type a real key.',
  knobs: {
    asksBy: { label: 'Ask with', options: { link: 'A link', form: 'A form' }, initial: 'link' },
    latencyMs: latencyKnob(40),
  },
  views: [SEQUENCE, screen, sightings, INSPECTOR],
  panes: { screen, sightings },

  start(world) {
    world.cast(
      { id: 'model', name: 'Model', role: 'third', icon: 'model' },
      { id: 'host', name: 'Host', role: 'client', icon: 'chat' },
      { id: 'server', name: 'Server', role: 'server' },
      { id: 'browser', name: 'Browser', role: 'third', icon: 'browser' },
    );
    const { server, page } = createParcelServer(quietSetting(world, 'server'), world.knobs.asksBy);
    const user = createUser(world);
    const client = mcpClient(world, viaHttp(world, ['host', 'server'], server), {
      handlers: { elicitation: createElicitation(world, user, page) },
      opensLinks: true,
    });
    const chat = createSwitch(world, 'busy', async () => {
      world.mark('host', MARK.chat, { from: 'user', text: REQUEST });
      world.mark('host', FACT_MARK, { label: 'Your request', text: REQUEST });
      for (const block of await answerInChat(world, client, REQUEST))
        world.mark('host', FACT_MARK, { label: 'The tool’s result', text: textOfBlock(block) });
    });
    return { user, chat };
  },

  actions: {
    track: { label: 'Track a parcel', unless: 'busy', run: ({ chat }) => chat.on() },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    firstLine: firstLineIn,
    hostSawKey: ({ history, at }) =>
      marksNamed(history, FACT_MARK, at).some(
        ({ data }) => data?.label === KEY_LABEL && hasSeen(history, 'host', String(data.text), at),
      ),
  },
});
