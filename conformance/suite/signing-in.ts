import { importPKCS8 } from 'jose';
import type { Http } from '@/lib/protocol/http';
import { OAuthClient } from '@/lib/protocol/oauth/client';
import type { Browser } from '@/lib/protocol/oauth/setting';
import { SignInError, type Step } from '@/lib/protocol/oauth/sign-in-error';
import { realClock } from '@/mocks/real-world';
import { overFetch } from '@/test/over-fetch';

/** What the suite tells a client that was registered beforehand. */
interface Credentials {
  client_id?: string;
  client_secret?: string;
  private_key_pem?: string;
  signing_algorithm?: string;
  issuer?: string;
}

/** The suite expects this id, and does not fetch it. */
const DOCUMENT_URL = 'https://conformance-test.local/client-metadata.json';

/** In these scenarios the server misbehaves, and a correct client stops at this step. */
const MUST_STOP_AT: Record<string, Step> = {
  'auth/resource-mismatch': 'resource',
  'auth/metadata-issuer-mismatch': 'issuer',
  'auth/iss-supported-missing': 'authorization',
  'auth/iss-wrong-issuer': 'authorization',
  'auth/iss-unexpected': 'authorization',
  'auth/iss-normalized': 'authorization',
  'auth/scope-retry-limit': 'use',
};

/** The suite's authorization servers approve at once, with a redirect. */
const browser: Browser = {
  redirectUri: () => 'http://127.0.0.1:8976/callback',
  async visit(url) {
    const location = (await fetch(url, { redirect: 'manual' })).headers.get('Location');
    return location ? new URL(location) : undefined;
  },
};

/** The way to the scenario's server. It signs in if the server asks. */
export async function signedInHttp(endpoint: URL, scenario: string, given: Credentials): Promise<Http> {
  const {
    client_id: id,
    client_secret: secret,
    private_key_pem: pem,
    signing_algorithm: algorithm = '',
    issuer,
  } = given;
  const oauth = new OAuthClient({
    clock: realClock,
    endpoint,
    async send({ url, method, headers, body }) {
      const response = await fetch(url, { method, headers, body, redirect: 'manual' });
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      };
    },
    name: 'Wirewalk',
    known: id ? { id, secret, issuer, key: pem ? await importPKCS8(pem, algorithm) : undefined } : undefined,
    documentUrl: scenario === 'auth/basic-cimd' ? DOCUMENT_URL : undefined,
    browser: scenario.startsWith('auth/client-credentials') ? undefined : browser,
  });
  const http = overFetch(endpoint.origin);
  return (request) =>
    oauth.attempt(() => http({ ...request, headers: { ...request.headers, ...oauth.bearer } }));
}

/** Throws unless `work` succeeds, or stops at the very step where this scenario needs it to. */
export async function checkOutcome(scenario: string, work: Promise<void>): Promise<void> {
  const step = MUST_STOP_AT[scenario];
  try {
    await work;
  } catch (error) {
    if (error instanceof SignInError && error.step === step) return console.log(error.message);
    throw error;
  }
  if (step) throw new Error(`The client should have stopped at the ${step} step.`);
}
