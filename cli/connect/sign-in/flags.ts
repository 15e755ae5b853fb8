import type { KeyObject } from 'node:crypto';
import { scopesIn } from '@/lib/protocol/oauth/challenge';
import type { Args } from '../../args/read-args';
import type { signingIn } from '../../args/commands';
import type { Target } from '../target';
import { readPrivateKey } from './private-key';

export const SECRET_VARIABLE = 'WIREWALK_CLIENT_SECRET';
export const KEY_VARIABLE = 'WIREWALK_CLIENT_KEY';

type Flags = Pick<Args<'probe'>['values'], keyof typeof signingIn>;

/** How the user has asked to sign in. */
export interface SignInOptions {
  /** If not, the client gets a token for itself. */
  withBrowser: boolean;
  clientId?: string;
  /** The URL of a client ID metadata document. */
  documentUrl?: string;
  secret?: string;
  key?: KeyObject;
  issuer?: string;
  scopes?: string[];
  /** For the browser to come back to. 0 is any free one. */
  port: number;
}

const DETAILS = ['client-id', 'issuer', 'scope', 'redirect-port'] as const;

function optionsOf(flags: Flags, env: NodeJS.ProcessEnv): SignInOptions {
  const { 'client-id': id, 'redirect-port': port = '0', issuer, scope } = flags;
  const withBrowser = !flags['client-credentials'];
  // Without an id, these belong to some other server.
  const [secret, pem] = [SECRET_VARIABLE, KEY_VARIABLE].map((name) => (id && env[name]) || undefined);
  const key = pem === undefined ? undefined : readPrivateKey(pem);
  if (pem && !key)
    throw new Error(
      `${KEY_VARIABLE} must hold an RSA, EC or Ed25519 private key, as PEM text with no passphrase.`,
    );
  if (!withBrowser && !secret && !key)
    throw new Error(
      `--client-credentials needs --client-id, and ${SECRET_VARIABLE} or ${KEY_VARIABLE} in the environment.`,
    );
  if ((secret || key) && !issuer)
    throw new Error(
      `${key ? KEY_VARIABLE : SECRET_VARIABLE} is set, so give --issuer too: the URL of the authorization server that the client is registered with. Otherwise the MCP server could choose where your credentials go.`,
    );
  if (issuer && !id) throw new Error('--issuer says where a client is registered, so it needs --client-id.');
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error('--redirect-port must be a number from 0 to 65535.');
  const isDocument = id?.startsWith('https://') && !issuer;
  return {
    withBrowser,
    ...(isDocument ? { documentUrl: id } : { clientId: id }),
    secret,
    key,
    issuer,
    scopes: scope === undefined ? undefined : scopesIn(scope),
    port: Number(port),
  };
}

/** Adds the sign-in that the flags ask for. None starts without a flag, so a script never waits for a browser. */
export function withSignIn(target: Target, flags: Flags, env = process.env): Target {
  if (!flags['sign-in'] && !flags['client-credentials']) {
    const stray = DETAILS.find((name) => flags[name] !== undefined);
    if (stray) throw new Error(`--${stray} needs --sign-in or --client-credentials.`);
    return target;
  }
  if (flags['sign-in'] && flags['client-credentials'])
    throw new Error('Choose one: --sign-in for a user in a browser, or --client-credentials for a script.');
  if ('command' in target)
    throw new Error(
      'Signing in works only with a URL. To give credentials to a command, set environment variables.',
    );
  if (target.headers.authorization !== undefined)
    throw new Error('Either sign in or give an Authorization header, but not both.');
  return { ...target, signIn: optionsOf(flags, env) };
}
