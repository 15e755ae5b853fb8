import { BlockList, isIPv6 } from 'node:net';

// A server can name any address, in a redirect or in its metadata. These functions say which the client may fetch.

type Network = 'public' | 'private' | 'loopback' | 'reserved';

function blockListOf(...subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = '', bits] = subnet.split('/');
    if (isIPv6(address)) list.addSubnet(address, Number(bits), 'ipv6');
    else {
      list.addSubnet(address, Number(bits), 'ipv4');
      // A NAT64 gateway reaches the same IPv4 addresses under this prefix.
      list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), 'ipv6');
    }
  }
  return list;
}

/** The first that matches counts. The single reserved addresses are the metadata services of cloud providers. */
const NETWORKS: [Network, BlockList][] = [
  [
    'reserved',
    blockListOf(
      ...['169.254.0.0/16', '192.0.0.0/24', '224.0.0.0/3', 'fe80::/10', 'ff00::/8'],
      ...['100.100.100.200/32', '168.63.129.16/32', 'fd00:ec2::254/128', 'fd20:ce::254/128'],
    ),
  ],
  ['loopback', blockListOf('127.0.0.0/8', '0.0.0.0/8', '::/127')],
  [
    'private',
    blockListOf(
      ...['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', '198.18.0.0/15'],
      ...['fc00::/7', 'fec0::/10', '64:ff9b:1::/48'],
    ),
  ],
];

/** Where a server in each network may send the client: never nearer to the user than it is itself. */
const MAY_NAME: Record<Network, Network[]> = {
  public: ['public'],
  reserved: ['public'],
  private: ['public', 'private'],
  loopback: ['public', 'private', 'loopback'],
};

const WORDS: Record<Network, string> = {
  public: 'a public address',
  private: 'an address on a private network',
  loopback: 'an address on this computer',
  reserved: 'a link-local or reserved address',
};

function networkOf(address: string): Network {
  const family = isIPv6(address) ? 'ipv6' : 'ipv4';
  return NETWORKS.find(([, list]) => list.check(address, family))?.[0] ?? 'public';
}

/** Why a URL is not fetched, whichever host it has. */
export function objectionToUrl({ protocol, username, password }: URL): string | undefined {
  if (protocol !== 'http:' && protocol !== 'https:') return 'it is not an http or https address';
  return username || password ? 'it has a user name or a password in it' : undefined;
}

/** Why a server at the IP addresses `from` may not send the client to a host at the addresses `to`. */
export function objectionToHost(from: string[], to: string[]): string | undefined {
  for (const target of to.map(networkOf))
    for (const source of from.map(networkOf))
      if (!MAY_NAME[source].includes(target))
        return target === 'reserved'
          ? `it leads to ${WORDS[target]}`
          : `it leads to ${WORDS[target]}, and the server that named it has ${WORDS[source]}`;
  return undefined;
}
