import type { Finding } from '@/lib/diagnose/diagnose';
import type { Severity } from '@/lib/diagnose/rule';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { isResourceOf, isSecure, shown, stringsIn, urlIn } from '@/lib/protocol/oauth/metadata';
import { ownFinding } from './own-finding';

// What each of the two documents that a client needs to sign in must hold.

export interface Metadata {
  url: URL;
  json: JsonObject;
}

export function signInFinding(message: string, fix: string, severity: Severity = 'error'): Finding {
  return ownFinding({ rule: 'sign-in-metadata', severity, message, fix, spec: 'mcpAuthDiscovery' });
}

export function checkResource({ url, json }: Metadata, endpoint: URL): Finding[] {
  if (isResourceOf(json.resource, endpoint)) return [];
  return [
    signInFinding(
      `In the protected resource metadata at ${url.href}, \`resource\` is ${shown(json.resource)}, but the server was reached at ${endpoint.origin}${endpoint.pathname}. A client refuses to sign in when they differ.`,
      'Set `resource` to the URL that clients use, with the same scheme, host and port. Behind a proxy, that is the public URL.',
    ),
  ];
}

export function checkIssuer({ url, json }: Metadata, issuer: string): Finding[] {
  const findings: Finding[] = [];
  const add = (problem: string, fix: string, severity?: Severity): void =>
    void findings.push(
      signInFinding(`In the authorization server metadata at ${url.href}, ${problem}`, fix, severity),
    );
  if (json.issuer !== issuer)
    add(
      `\`issuer\` is ${shown(json.issuer)}, but the MCP server names it as ${shown(issuer)}. A client must reject the metadata unless they are identical.`,
      'Use exactly the same text for `issuer` and in `authorization_servers`. A slash at the end counts.',
      // The official client overlooks this one difference.
      typeof json.issuer === 'string' && `${json.issuer}/` === issuer ? 'warning' : 'error',
    );
  for (const key of ['authorization_endpoint', 'token_endpoint'])
    if (!isSecure(urlIn(json[key])))
      add(
        `\`${key}\` is ${shown(json[key])}.`,
        `Give \`${key}\` as an absolute URL that starts with https://. Plain http is only for localhost.`,
      );
  if (!stringsIn(json.response_types_supported).includes('code'))
    add(
      '`response_types_supported` does not list "code", which is the only flow that an MCP client signs a user in with.',
      'Turn on the authorization code flow, and publish `"response_types_supported": ["code"]`.',
    );
  if (!stringsIn(json.code_challenge_methods_supported).includes('S256'))
    add(
      '`code_challenge_methods_supported` does not list "S256". A client must refuse to sign in without PKCE.',
      'Turn on PKCE, and publish `"code_challenge_methods_supported": ["S256"]`.',
    );
  if (json.client_id_metadata_document_supported !== true && !json.registration_endpoint)
    add(
      'there is neither `client_id_metadata_document_supported` nor a `registration_endpoint`, so a new client cannot get a client id by itself.',
      'Register the client with the authorization server by hand, and put its client id in the host’s settings. Or add support for client ID metadata documents or dynamic client registration.',
      'note',
    );
  return findings;
}
