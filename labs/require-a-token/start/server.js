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

    // Check the token here.

    return mcp.fetch(request);
  },
};
