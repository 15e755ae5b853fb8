import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';

/** The official SDK's client, held to one revision. */
export function officialClient(revision: Revision, options?: ClientOptions): Client {
  return new Client(
    { name: 'official', version: '1.0.0' },
    {
      ...(FEATURES[revision].era === 'modern'
        ? { versionNegotiation: { mode: { pin: revision } } }
        : { supportedProtocolVersions: [revision] }),
      ...options,
    },
  );
}
