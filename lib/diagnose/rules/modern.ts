import { isObject } from '../../protocol/jsonrpc/message';
import { OLD_NOT_FOUND } from '../../protocol/mcp/error-codes';
import { METHODS } from '../../protocol/mcp/methods';
import { HEADER_MISMATCH, META, metaOf, UNSUPPORTED_VERSION } from '../../protocol/mcp/modern/wire';
import { TASKS } from '../../protocol/mcp/tasks/wire';
import type { Rpc } from '../conversation';
import { callsOf, objectOf } from '../reading/terms';
import type { Rule } from '../rule';
import { modern, must } from './binding';
import { carriedFor, errorOf, featuresOf, resultOf } from './facts';
import { describeMisfit } from './schemas/misfit';
import { ERROR_DATA } from './schemas/official';
import { misfitsOf } from './schemas/zod-misfits';
import { code, listed, named, revisionOf, shown } from './words';

const requestMeta: Rule = {
  id: 'request-meta',
  summary: 'Every request must include the protocol version and the client’s capabilities in `_meta`.',
  fix: `In \`params._meta\` of every request, send \`${META.version}\` and \`${META.capabilities}\`, which may be \`{}\`.`,
  spec: 'mcpMeta',
  severity: must(modern),
  check({ calls }, report) {
    for (const call of calls) {
      if (call.kind !== 'request' || call.from !== 'client' || call.partial) continue;
      const meta = metaOf(call.json.params);
      const hasVersion = typeof meta[META.version] === 'string';
      const hasCapabilities = isObject(meta[META.capabilities]);
      const features = featuresOf(call);
      if ((hasVersion && hasCapabilities) || !modern(features)) continue;
      // No `_meta` would fix a method that this revision lacks.
      const method = METHODS.get(call.method ?? '');
      if (method && method.senders(features).length === 0 && !method.byExtension?.(features)) continue;
      const keys = [...(hasVersion ? [] : [META.version]), ...(hasCapabilities ? [] : [META.capabilities])];
      const faults = keys.map((key) => `\`${key}\` is ${shown(meta[key])}`);
      report(call, `In the \`_meta\` of ${code(call.method ?? '')}, ${listed(faults)}.`);
    }
  },
};

/** The official extensions that add no type of result, apart from the `task` of the first. */
const KNOWN_EXTENSIONS = [TASKS.id, 'io.modelcontextprotocol/ui'];

/** Whether the client may have declared an extension that adds this type of result. */
function mayKnow({ partner }: Rpc, type: string): boolean {
  if (!partner || partner.partial) return true;
  const { extensions } = objectOf(metaOf(partner.json.params)[META.capabilities]);
  const names = Object.keys(objectOf(extensions));
  return type === 'task' ? names.includes(TASKS.id) : names.some((name) => !KNOWN_EXTENSIONS.includes(name));
}

const resultType: Rule = {
  id: 'result-type',
  summary: 'Every result must have a `resultType`.',
  fix: 'Add `"resultType": "complete"` to each result. If the server supports only an older revision, the client must start with `initialize`.',
  spec: 'mcpMessages',
  severity: must(modern),
  check({ responses }, report) {
    for (const response of responses) {
      const result = response.from === 'server' && response.partner ? resultOf(response) : undefined;
      const type = result?.resultType;
      if (!result || type === 'complete' || type === 'input_required' || !modern(featuresOf(response)))
        continue;
      if (type === undefined) report(response, `${named(response)} has no \`resultType\`.`);
      else if (typeof type !== 'string' || !mayKnow(response, type))
        report(
          response,
          `${named(response)} has a \`resultType\` of ${shown(type)}, ${type === 'task' ? `but the request did not declare the extension \`${TASKS.id}\`` : 'which is not a type that the client knows'}.`,
          {
            cause: 'unknown',
            fix: 'Use `complete` or `input_required`. Any other type needs an extension that the client has declared.',
          },
        );
    }
  },
};

const LAST_RESERVED = -32099;

const reservedCode: Rule = {
  id: 'reserved-error-code',
  summary: 'An error must not use a code that MCP has retired or reserved.',
  fix: 'For your own errors, use a code outside the range -32768 to -32000.',
  spec: 'mcpErrors',
  severity: must(modern),
  check({ responses }, report) {
    for (const response of responses) {
      const number = response.json.error === undefined ? undefined : errorOf(response).code;
      if (typeof number !== 'number') continue;
      // For `resources/read`, the old code has a rule of its own.
      if (number === OLD_NOT_FOUND && response.method !== 'resources/read')
        report(
          response,
          `${named(response)} has error ${number}, which ${revisionOf(response)} has retired.`,
        );
      else if (number < UNSUPPORTED_VERSION && number >= LAST_RESERVED)
        report(
          response,
          `${named(response)} has error ${number}. MCP reserves ${HEADER_MISMATCH} to ${LAST_RESERVED}, and this revision does not define this code.`,
        );
    }
  },
};

const errorData: Rule = {
  id: 'error-data',
  summary:
    'Error -32022 must list the supported versions in its `data`. Error -32021 must list the required capabilities there.',
  fix: 'With -32022, send `"data": {"supported": ["2026-07-28"], "requested": "…"}`, so that the client can retry with a version from the list. With -32021, send `"data": {"requiredCapabilities": {…}}`.',
  spec: 'mcpErrors',
  severity: must(modern),
  check({ responses }, report) {
    for (const response of responses) {
      if (response.json.error === undefined || response.partial) continue;
      const { code: number, data } = errorOf(response);
      const schema = ERROR_DATA.get(number);
      const misfit = schema && misfitsOf(schema, data ?? {})[0];
      // The request says which revision this is, also when the server refuses that revision.
      if (misfit)
        report(
          response.partner ?? response,
          `${named(response)} is error ${number}, in which ${describeMisfit('error.data', misfit)}.`,
          { packet: response.packet, cause: String(number) },
        );
    }
  },
};

const noServerRequests: Rule = {
  id: 'no-server-requests',
  summary: 'From 2026-07-28, a server must not send requests to the client.',
  fix: 'To ask the client something, answer its call with `"resultType": "input_required"` and `inputRequests`. The client will then repeat the call with the answers.',
  spec: 'mcpPatterns',
  severity: must(modern),
  check({ calls }, report) {
    for (const call of calls)
      if (call.from === 'server' && call.kind === 'request' && modern(featuresOf(call)))
        report(
          call,
          `The server sent the request ${code(call.method ?? '')}, but in ${revisionOf(call)} only clients send requests.`,
        );
  },
};

const optedIn = ({ json, partial }: Rpc): boolean =>
  partial || metaOf(json.params)[META.logLevel] !== undefined;

const logOptIn: Rule = {
  id: 'log-opt-in',
  summary: 'The server may send log messages only for a request that asked for them.',
  fix: `Send \`notifications/message\` only while serving a request whose \`_meta\` has \`${META.logLevel}\`. Write other logs to stderr.`,
  spec: 'mcpLogging',
  severity: must(modern),
  check(conversation, report) {
    if (callsOf(conversation, 'notifications/message').length === 0) return;
    // On a pipe a log message names no request, so any that asked and is still running may be its own.
    let openUntil = -1;
    for (const call of conversation.calls) {
      if (call.from === 'client' && call.kind === 'request' && (optedIn(call) || !modern(featuresOf(call))))
        openUntil = Math.max(openUntil, call.partner?.index ?? Infinity);
      if (call.method !== 'notifications/message') continue;
      const request = carriedFor(call);
      if (request) {
        if (!optedIn(request) && request.method !== 'subscriptions/listen')
          report(
            call,
            `The server sent a log message during ${code(request.method ?? '')}, but that request did not set a log level.`,
          );
      } else if (conversation.showsAll.client && !conversation.handshake && call.index > openUntil)
        report(call, 'The server sent a log message while no running request had set a log level.');
    }
  },
};

export const MODERN_RULES = [requestMeta, resultType, reservedCode, errorData, noServerRequests, logOptIn];
