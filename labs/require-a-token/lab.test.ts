import { testLab } from '@/test/labs';
import lab from '.';

const CHECK = 'claims?.aud !== RESOURCE';

testLab('require-a-token', lab, {
  start: 'A call came with no token, and your server answered 200 with the tickets.',
  others: {
    'a body, and an error code in the challenge': `
      import { mcp } from './mcp.js';
      import * as auth from './auth.js';
      const refuse = (error: string) => Response.json({ error }, { status: 401,
        headers: { 'www-authenticate': \`Bearer error="\${error}", resource_metadata="\${auth.METADATA_URL}"\` } });
      export default {
        async fetch(request: Request) {
          if (request.url === auth.METADATA_URL) return Response.json(auth.metadata);
          const [scheme, token] = (request.headers.get('authorization') ?? '').split(' ');
          const claims = scheme === 'Bearer' && (await auth.verify(token));
          return claims && claims.aud === auth.RESOURCE ? mcp.fetch(request) : refuse('invalid_token');
        },
      };`,
    'slice in place of a pattern': [[/header\?\.match.*/, 'header?.slice(7);']],
  },
  hardCoded: {
    code: [[CHECK, "token !== 'tickets-token'"]],
    why: 'another user’s valid token, and your server answered 401.',
  },
  mistakes: {
    'no audience check': { code: [[CHECK, '!claims']], why: 'payroll server, and your server answered 200' },
    'an audience that only starts the same': {
      code: [[CHECK, '!claims?.aud.startsWith(RESOURCE)']],
      why: 'is exactly `RESOURCE`',
    },
    'any token will do': { code: [[CHECK, '!token']], why: 'a made-up token, and your server answered 200' },
    'the whole header': { code: [['verify(token)', 'verify(header)']], why: 'Take `Bearer ` off' },
    'a header that is null': { code: [['header?.', 'header.']], why: 'TypeError' },
    403: { code: [['401', '403']], why: 'It should be a 401' },
    'no challenge': { code: [['WWW-Authenticate', 'X-Auth']], why: 'no `WWW-Authenticate` header' },
    'private metadata': { code: [[/if \(pathname[^;]+;/, '']], why: 'the metadata must stay public' },
  },
});
