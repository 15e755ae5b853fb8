import type { Finding } from '@/lib/diagnose/diagnose';
import { parseOrNothing } from '@/lib/diagnose/import/json-span';
import { JSON_TYPE } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { challengeOf } from '@/lib/protocol/oauth/challenge';
import {
  issuerAddresses,
  olderIssuer,
  RESOURCE_PATH,
  resourceAddresses,
  urlIn,
} from '@/lib/protocol/oauth/metadata';
import type { ResponseHead } from '@/lib/trace/format';
import { whyUnreachable } from '../connect/cause';
import { Silence, type Deadline } from '../connect/deadline';
import { checkIssuer, checkResource, signInFinding, type Metadata } from './metadata';
import { readBody, type Network } from '../connect/network';
import { asWarning } from './own-finding';

const MAX_ISSUERS = 3;

export interface SignIn {
  /** Whether a client can find all that it needs to begin. */
  works: boolean;
  /** Each address that was tried, in order, and what came of it. */
  steps: { url: string; outcome: string }[];
}

/** Follows a 401 as a client that wants to sign in would. It only reads, and never sends the user's headers. */
class Search {
  readonly steps: SignIn['steps'] = [];

  constructor(
    private readonly network: Network,
    private readonly deadline: Deadline,
    private readonly endpoint: URL,
  ) {}

  async from(named: string | undefined): Promise<Finding[]> {
    const address = urlIn(named);
    if (named !== undefined && !address)
      return [
        signInFinding(
          `The 401 gives \`resource_metadata\` as ${JSON.stringify(named)}, which is not an absolute URL.`,
          `Give the scheme and the host too, as in \`resource_metadata="${this.endpoint.origin}${RESOURCE_PATH}"\`.`,
        ),
      ];
    const resource = await this.#first(address ? [address] : resourceAddresses(this.endpoint), this.endpoint);
    if (resource) return [...checkResource(resource, this.endpoint), ...(await this.#issuersOf(resource))];
    if (!address) return this.#olderWay();
    return [
      signInFinding(
        `The 401 points to ${address.href} for the protected resource metadata, but the probe got none there. ${this.steps.at(-1)?.outcome}`,
        'Make `resource_metadata` an address that clients can reach, and serve the JSON document there without asking for a token. Behind a proxy, use the public URL and forward `/.well-known/` too.',
      ),
    ];
  }

  /** In 2025-03-26 the MCP server's own origin was the authorization server. */
  async #olderWay(): Promise<Finding[]> {
    const { origin } = this.endpoint;
    const found = await this.#first(issuerAddresses(new URL(origin)), this.endpoint);
    const lacking =
      'The 401 has no `resource_metadata` link, and there is no protected resource metadata under `/.well-known/`.';
    const fix = `Serve \`${RESOURCE_PATH}\`, and name it as \`resource_metadata\` in the 401’s \`WWW-Authenticate\` header.`;
    if (!found)
      return [
        signInFinding(
          `${lacking} So a client cannot tell where to sign in.`,
          `If the server uses an API key, pass that with --header. If it uses OAuth: ${fix}`,
        ),
      ];
    return [
      signInFinding(
        `${lacking} The server has only authorization server metadata, as in MCP 2025-03-26, and newer clients may not look for it.`,
        fix,
        'warning',
      ),
      ...checkIssuer(found, olderIssuer(found.json.issuer, this.endpoint)),
    ];
  }

  async #issuersOf({ url, json }: Metadata): Promise<Finding[]> {
    const issuers: unknown[] = Array.isArray(json.authorization_servers) ? json.authorization_servers : [];
    if (issuers.length === 0)
      return [
        signInFinding(
          `The protected resource metadata at ${url.href} lists no \`authorization_servers\`, so a client cannot tell where to sign in.`,
          'Add `"authorization_servers": ["https://auth.example.com"]`, with the issuer URL of your authorization server.',
        ),
      ];
    const findings = await this.#issuer(issuers[0], url);
    // Clients take the first, so a problem with another does not stop them.
    for (const issuer of issuers.slice(1, MAX_ISSUERS))
      findings.push(...(await this.#issuer(issuer, url)).map(asWarning));
    return findings;
  }

  async #issuer(issuer: unknown, namedBy: URL): Promise<Finding[]> {
    const url = urlIn(issuer);
    const found = url && (await this.#first(issuerAddresses(url), namedBy));
    if (found) return checkIssuer(found, issuer as string);
    const problem = url
      ? `the probe got no authorization server metadata from it. ${this.steps.at(-1)?.outcome}`
      : 'that is not an absolute URL.';
    return [
      signInFinding(
        `The protected resource metadata names ${JSON.stringify(issuer)} as an authorization server, but ${problem}`,
        'In `authorization_servers`, give the issuer URL, and not the address of a sign-in page or of the metadata. Check that clients can reach it, and that it serves OAuth or OpenID Connect metadata.',
      ),
    ];
  }

  /** The first of these addresses that serves a JSON object. They are on one host, so an error ends the search. */
  async #first(addresses: URL[], namedBy: URL): Promise<Metadata | undefined> {
    for (const address of addresses) {
      const note = (outcome: string): void => void this.steps.push({ url: address.href, outcome });
      try {
        const { url, status, text } = await this.deadline.step(this.#get(address, namedBy));
        const json = status === 200 ? parseOrNothing(text) : undefined;
        note(
          isObject(json)
            ? 'Found.'
            : `It answered ${status}${status === 200 ? ', but not with a JSON object' : ''}.`,
        );
        if (isObject(json)) return { url, json };
      } catch (error) {
        this.deadline.stop.signal.throwIfAborted();
        note(
          error instanceof Silence
            ? `It did not answer within ${error.message}.`
            : (whyUnreachable(error) ?? (error as Error).message),
        );
        break;
      }
    }
    return undefined;
  }

  async #get(address: URL, namedBy: URL): Promise<{ url: URL; status: number; text: string }> {
    const { url, response } = await this.network.fetch(address, {
      method: 'GET',
      namedBy,
      headersFor: () => ({ Accept: JSON_TYPE }),
    });
    return { url, status: response.status, text: await readBody(response) };
  }
}

export async function checkSignIn(
  network: Network,
  deadline: Deadline,
  endpoint: URL,
  refusal: ResponseHead,
): Promise<{ signIn: SignIn; findings: Finding[] }> {
  const search = new Search(network, deadline, endpoint);
  const findings = await search.from(challengeOf(refusal).resource_metadata);
  const works = findings.every(({ severity }) => severity !== 'error');
  return { signIn: { works, steps: search.steps }, findings };
}
