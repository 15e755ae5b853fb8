import { LATEST } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { MARK } from '@/lib/trace/format';
import { select } from '@/lib/trace/select';
import { CONSENT_COOKIE, createNotesService, DEPUTY, NOTES } from '@/servers/deputy/notes-service';
import { createDeputy } from '@/servers/deputy/server';
import { createSwitch } from '../parts/clients/switch';
import { createTab, tabView } from '../parts/clients/tab';
import { createUser } from '../parts/clients/user';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { quietSetting } from '../parts/servers/mcp';
import { seededIds } from '../parts/servers/seeded-ids';
import { firstLineIn } from '../parts/views/first-line';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';
import { ATTACKER, createAttacker } from './attacker';

export default defineDemo({
  id: 'confused-deputy',
  version: 1,
  title: 'The confused deputy',
  summary: 'Watch one click give an attacker your notes, and then stop it with a consent page for each app.',
  lesson: 'security',
  revisions: [LATEST],
  simplified:
    'Every site here is simulated in this page. You allowed the MCP server earlier, so your browser starts with the notes service’s cookie. The sign-in leaves out discovery, expiry and PKCE. PKCE wouldn’t help, because the attacker starts this sign-in.',
  knobs: {
    consent: { label: 'Consent for each app', options: { off: 'Off', on: 'On' }, initial: 'off' },
    latencyMs: latencyKnob(40),
  },
  views: [SEQUENCE, tabView('Messages', []), INSPECTOR],

  start(world) {
    world.cast(
      { id: 'attacker', name: 'Attacker', role: 'third', icon: 'person' },
      { id: 'browser', name: 'Your browser', role: 'client', icon: 'browser' },
      { id: 'server', name: 'MCP server', role: 'server' },
      { id: 'notes', name: 'Notes service', role: 'third', icon: 'files' },
    );
    const { network, knobs } = world;
    const link = linkFromKnobs(world);
    const notes = createNotesService(seededIds(world, 'notes'));
    const deputy = createDeputy(
      quietSetting(world, 'server'),
      network.connect('server', 'notes', notes, link),
      knobs.consent === 'on',
    );
    const attacker = createAttacker(world, network.connect('attacker', 'server', deputy, link));
    const user = createUser(world);
    const sites = {
      [DEPUTY]: { actor: 'server', serve: deputy },
      [NOTES]: { actor: 'notes', serve: notes, cookie: CONSENT_COOKIE },
      [ATTACKER]: { actor: 'attacker', serve: attacker.site },
    };
    const tab = createTab(world, sites, user.ask);

    const attack = createSwitch(world, 'busy', async () => {
      tab.close();
      const url = await attacker.makeLink();
      world.mark('browser', MARK.chat, { from: 'assistant', text: 'Are these your photos?' });
      const { action } = await user.ask({
        title: 'A link from a stranger',
        text: `\`${url.origin}${url.pathname}?…\``,
        buttons: ['Open the link', 'Ignore'],
      });
      if (action !== 'accept') return;
      await tab.open(url);
      await attacker.useCode();
    });
    return { user, attack };
  },

  actions: {
    attack: {
      label: 'Send the attacker’s link',
      tone: 'fault',
      unless: 'busy',
      run: ({ attack }) => attack.on(),
    },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    firstLine: firstLineIn,
    codeStolen: ({ history }) => select(history, { to: 'attacker', url: 'code=' }).length > 0,
  },
});
