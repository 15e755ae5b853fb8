// This server's own URL, and the document that tells
// apps where to sign in.
export const RESOURCE = 'http://localhost:3000/mcp';
export const METADATA_URL =
  'http://localhost:3000/.well-known/oauth-protected-resource';

export const metadata = {
  resource: RESOURCE,
  authorization_servers: ['https://auth.example'],
};

// A stand-in for the auth server's signed tokens. A real
// server checks a signature with a library such as jose.
export const tokens = new Map([
  ['tickets-token', { aud: RESOURCE }],
  ['payroll-token', { aud: 'https://payroll.example/mcp' }],
]);

// Resolves with the token's claims, or with null if the
// token is missing, forged or expired.
export async function verify(token) {
  return tokens.get(token) ?? null;
}
