import { sleep } from '@/lib/protocol/clock';
import { defineDemo } from '@/lib/sim/define-demo';
import { arrives } from '@/lib/sim/story/find';
import { select } from '@/lib/trace/select';
import { hasWebCrypto } from '@/mocks/real-world';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';
import { PAYROLL_FILE } from './hosts';
import { KNOBS } from './knobs';
import { System } from './system';
import { BROWSER, PKCE, TOKEN } from './views';

/** A little longer than the short lifetime. */
const WAIT_SECONDS = 6;

/** The code of an action that needs a token. If the client has none, it signs in first. */
function withToken(work: (system: System) => Promise<unknown>): (system: System) => Promise<unknown> {
  return (system) =>
    system.enqueue(async () => {
      if (!system.oauth.tokens) await system.signInHidden();
      await work(system);
    });
}

export default defineDemo({
  id: 'oauth',
  version: 2,
  title: 'Signing in with OAuth',
  summary:
    'Let an app sign in to a server. Then see what happens when a code is stolen, or a token is misused or expires.',
  lesson: 'authorization',
  // Earlier ones find the authorization server, register or add scopes in other ways.
  revisions: ['2025-11-25', '2026-07-28'],
  simplified:
    'You’re already logged in as a sample user, so there’s no password page. Codes are shorter than real ones, the signing key is a published sample, and the MCP servers already have its public half. Some figures start after a first sign-in, which runs but isn’t drawn. The thief is simply handed what it steals, and always gets there first.',
  knobs: KNOBS,
  views: [SEQUENCE, INSPECTOR, TOKEN, PKCE],
  panes: { browser: BROWSER, token: TOKEN, pkce: PKCE },
  notes: { note: { text: '{text}' }, refused: { text: '{why}', fault: true } },

  async prepare() {
    if (!hasWebCrypto())
      throw new Error(
        'This demo signs real tokens, which a browser allows only on HTTPS or localhost. Here you can play its recording, but not change it.',
      );
  },
  start: (world) => new System(world),

  actions: {
    read: { label: 'Read a file', tone: 'primary', run: (system) => system.enqueue(() => system.read()) },
    write: {
      label: 'Write a file',
      run(system) {
        const file = { path: 'notes.txt', text: 'High tide.' };
        return system.enqueue(() => system.call('write_file', file));
      },
    },
    fresh: {
      label: 'Sign out and read again',
      run: (system) =>
        system.enqueue(async () => {
          await system.client.close();
          system.oauth.forget();
          await system.read();
        }),
    },
    skip: { label: 'Skip the sign-in', run: (system) => system.enqueue(() => system.signInHidden()) },
    again: { label: 'Sign in again', run: (system) => system.enqueue(() => system.signInAgain()) },
    wait: {
      label: `Read in ${WAIT_SECONDS} s`,
      run: withToken((system) => sleep(system.world.clock, WAIT_SECONDS * 1000).then(() => system.read())),
    },
    steal: {
      label: 'Steal a code',
      tone: 'fault',
      run: (system) =>
        system.enqueue(
          () => system.signInAgain(),
          async ({ searchParams }) => {
            const code = searchParams.get('code');
            if (!code || system.hosts.hidden) return;
            const guess = system.guessVerifier();
            await system.stealToken({ grant_type: 'authorization_code', code, code_verifier: guess });
          },
        ),
    },
    issuer: {
      label: 'Change the issuer',
      tone: 'fault',
      run: (system) =>
        system.enqueue(
          () => system.signInAgain(),
          ({ searchParams }) => system.hosts.hidden || searchParams.set('iss', 'https://other.example'),
        ),
    },
    pass: {
      label: 'Pass the token on',
      tone: 'fault',
      run: withToken((system) =>
        system.readWith(system.oauth.tokens?.access_token ?? '', 'server', 'payroll', { path: PAYROLL_FILE }),
      ),
    },
    replay: {
      label: 'Steal a refresh token',
      tone: 'fault',
      run: withToken((system) => {
        const stolen = system.refreshTokens.at(-2) ?? system.refreshTokens[0] ?? '';
        return system.stealToken({ grant_type: 'refresh_token', refresh_token: stolen });
      }),
    },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    whoGotAToken({ history }) {
      const granted = select(history, { status: 200, responseTo: { url: '/token' } }).map(({ to }) => to);
      if (granted.includes('thief')) return granted.includes('client') ? 2 : 0;
      return granted.includes('client') ? 1 : 3;
    },
  },

  moments: {
    /** The consent page arrives and its dialog opens. The inspector shows the request, because the page is only HTML. */
    consentPage:
      () =>
      (history, ...rest) => {
        const page = arrives({ responseTo: { url: '/authorize' } })(history, ...rest);
        return (
          page?.message && { at: page.at, message: history.exchanges.get(page.message.exchange)?.request }
        );
      },
  },
});
