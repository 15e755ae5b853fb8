import type { OpenTransport } from '@/lib/protocol/mcp/client/transport';
import { sessionHttp } from '@/lib/protocol/mcp/legacy/http-client';
import { httpSse } from '@/lib/protocol/mcp/legacy/sse-client';
import { modernHttp } from '@/lib/protocol/mcp/modern/http-client';
import { FEATURES, revisionsOf, type Revision } from '@/lib/protocol/mcp/revisions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { stdioServer } from '@/lib/protocol/mcp/stdio';
import type { KnobsOf } from '@/lib/sim/define-demo';
import type { Knob, World } from '@/lib/sim/demo';
import { createFileServer } from '@/mocks/file-server';
import { createFileTool } from '@/servers/lifecycle/create-file';
import { ignoringEndOfInput, ignoringSigterm } from '@/servers/lifecycle/stubborn';
import { Project } from '@/mocks/project';
import { latencyKnob } from '../parts/network/knobs';
import { ENDS, revisionOf, serverSetting, viaHttp, viaStdio, viaWebSocket } from '../parts/servers/mcp';
import { TRANSPORT_KNOB } from '../parts/network/wire';
import {
  askingForTheFuture,
  callingBeforeHandshake,
  editing,
  onlyInTheFuture,
  tampered,
  versionIn,
} from './client-faults';

const YES_OR_NO = { yes: 'Yes', no: 'No' };

export const KNOBS = {
  transport: TRANSPORT_KNOB,
  prompts: { label: 'Server has prompts', options: YES_OR_NO, initial: 'yes' },
  elicitation: { label: 'Client can show forms', options: YES_OR_NO, initial: 'yes' },
  versions: {
    label: 'Versions',
    options: { same: 'Same', newer: 'Client newer', none: 'None shared' },
    initial: 'same',
  },
  ignores: {
    label: 'Server ignores',
    options: { nothing: 'Nothing', stdin: 'End of stdin', sigterm: 'SIGTERM too' },
    initial: 'nothing',
  },
  latencyMs: latencyKnob(40),
} satisfies Record<string, Knob>;

type Knobs = KnobsOf<typeof KNOBS>;

/** Modelled: a real server would allow minutes. */
export const IDLE_MS = 5000;

export const isLegacyRun = (world: World): boolean => FEATURES[revisionOf(world)].era === 'legacy';

/** A legacy revision that the client lacks, on the same kind of HTTP if there is one. */
function otherLegacyRevision(own: Revision): Revision[] {
  const others = revisionsOf('legacy').filter((revision) => FEATURES[revision] !== FEATURES[own]);
  const alike = others.filter((revision) => FEATURES[revision].http === FEATURES[own].http);
  return (alike.length > 0 ? alike : others).slice(-1);
}

/** The server, as the knobs set it. */
export function startServer(world: World<Knobs>): McpServer {
  const { prompts, versions } = world.knobs;
  // The modern era has one revision, so there the client's version is changed instead of the server's.
  const mismatched = versions === 'none' && isLegacyRun(world);
  const project = new Project();
  const server = createFileServer(project, {
    ...serverSetting(world, 'server'),
    ...(mismatched && { revisions: otherLegacyRevision(revisionOf(world)) }),
    offers: prompts === 'yes' ? ['tools', 'prompts'] : ['tools'],
    sessionIdleMs: IDLE_MS,
    onExpiry: () => world.mark('server', 'expired'),
  });
  server.tools.add(createFileTool(project, () => world.mark('server', 'started')));
  return server;
}

/** The client's transport, as the knobs set it. */
export function transportTo(world: World<Knobs>, server: McpServer): OpenTransport {
  const { transport, ignores } = world.knobs;
  if (transport === 'websocket') return viaWebSocket(world, ENDS, server);
  if (transport === 'stdio') {
    let program = stdioServer(server);
    if (ignores !== 'nothing') program = ignoringEndOfInput(program);
    if (ignores === 'sigterm') program = ignoringSigterm(program);
    return viaStdio(world, ENDS, 'file-server', program);
  }
  const { http, url } = viaHttp(world, ENDS, server);
  return {
    sse: httpSse(http, url),
    sessions: sessionHttp(http, url, world.clock),
    stateless: modernHttp(http, url),
  }[FEATURES[revisionOf(world)].http];
}

/** Makes the client break the rules that the `versions` knob and `faults` ask for. `callEarly` applies once. */
export function withClientFaults(
  world: World<Knobs>,
  transport: OpenTransport,
  faults: { callEarly: boolean; tamper: boolean },
): OpenTransport {
  const { versions } = world.knobs;
  let via = callingBeforeHandshake(transport, () => {
    const { callEarly } = faults;
    faults.callEarly = false;
    return callEarly;
  });
  via = editing(via, (params) => (faults.tamper ? tampered(params) : params));
  if (versions === 'same') return via;

  // The diagram's labels do not show versions, so a note does.
  via = editing(via, (params) => {
    const version = versionIn(params);
    if (version) world.mark('client', 'version', { version });
    return params;
  });
  if (versions === 'newer') return editing(via, askingForTheFuture());
  return isLegacyRun(world) ? via : onlyInTheFuture(via);
}
