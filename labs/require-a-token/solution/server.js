import { mcp } from './mcp.js';
import {
  metadata,
  METADATA_URL,
  RESOURCE,
  verify,
} from './auth.js';

export default {
  async fetch(request) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/.well-known/'))
      return Response.json(metadata);

    const header = request.headers.get('Authorization');
    const token = header?.match(/^Bearer (.+)$/i)?.[1];
    const claims = await verify(token);
    const link = `resource_metadata="${METADATA_URL}"`;
    if (claims?.aud !== RESOURCE)
      return new Response(null, {
        status: 401,
        headers: {
          'WWW-Authenticate': `Bearer ${link}`,
        },
      });

    return mcp.fetch(request);
  },
};
