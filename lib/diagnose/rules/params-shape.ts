import {
  ClientNotificationSchema,
  ClientRequestSchema,
  ServerNotificationSchema,
  ServerRequestSchema,
} from '@modelcontextprotocol/core';
import type { ZodType } from 'zod';
import { isObject } from '../../protocol/jsonrpc/message';
import { METHODS } from '../../protocol/mcp/methods';
import type { Rpc } from '../conversation';
import { objectOf } from '../reading/terms';
import type { Report, Rule } from '../rule';
import { always, must } from './binding';
import { featuresOf } from './facts';
import { code, listed, named, shown } from './words';

type Issue = NonNullable<ReturnType<ZodType['safeParse']>['error']>['issues'][number];

/** The official schema of each method's `params`. */
const SCHEMAS = new Map<string, ZodType>(
  [ClientRequestSchema, ClientNotificationSchema, ServerRequestSchema, ServerNotificationSchema].flatMap(
    ({ options }) => options.map(({ shape }): [string, ZodType] => [shape.method.value, shape.params]),
  ),
);

/** Keys that are often sent in place of the right one. */
const MISTAKEN: Record<string, string[]> = {
  name: ['tool', 'toolName', 'tool_name'],
  arguments: ['args', 'parameters', 'params', 'input'],
  progress: ['percent', 'percentage'],
  messages: ['prompt'],
  requestId: ['id', 'request_id'],
  protocolVersion: ['protocol_version', 'version'],
  clientInfo: ['client_info'],
};

/** Limits and formats are left out: the schemas refuse ids beyond 2^53, and logs shorten or hide long values. */
function faultAmong(issues: Issue[], above: PropertyKey[] = []): Issue | undefined {
  for (const issue of issues) {
    const path = [...above, ...issue.path];
    if (issue.code === 'invalid_type' || issue.code === 'invalid_value') return { ...issue, path };
    if (issue.code !== 'invalid_union') continue;
    const faults = issue.errors.map((branch) => faultAmong(branch, path));
    if (faults.includes(undefined)) continue;
    // A branch that got further in than the union itself says more. A lone one is surely the one that was meant.
    const closest = issue.errors.filter((branch) => !branch.some(({ code }) => code === 'invalid_value'));
    const only = closest.length === 1 ? faultAmong(closest[0] as Issue[], path) : undefined;
    return only && only.path.length > path.length ? only : { ...issue, path };
  }
  return undefined;
}

function wantedBy(issue: Issue): string {
  if (issue.code === 'invalid_value') return listed(issue.values.map(shown), 'or');
  if (issue.code !== 'invalid_type') return '';
  const type = { record: 'object', int: 'integer' }[issue.expected as string] ?? issue.expected;
  return type === 'nonoptional' ? '' : `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}

function mistakenFor(key: unknown, params: unknown): string | undefined {
  const others = typeof key === 'string' && Object.hasOwn(MISTAKEN, key) ? MISTAKEN[key] : [];
  return others?.find((other) => objectOf(params)[other] !== undefined);
}

function reportIssue(call: Rpc, issue: Issue, report: Report): void {
  const { params } = call.json;
  const value = issue.path.reduce<unknown>(
    (inside, key) => (inside as Record<PropertyKey, unknown> | undefined)?.[key],
    params,
  );
  const place = code(['params', ...issue.path.map(String)].join('.'));
  const wanted = wantedBy(issue);
  const other =
    value === undefined && issue.path.length === 1 ? mistakenFor(issue.path[0], params) : undefined;
  const fault =
    wanted || value === undefined
      ? `is ${shown(value)}`
      : `is ${shown(value)} of a form that the method does not take`;
  report(call, `In the ${call.from}’s \`${call.method}\`, ${place} ${fault}.`, {
    cause: `${call.method} ${String(issue.path[0])}`,
    spec: METHODS.get(call.method ?? '')?.spec,
    fix: other
      ? `Rename \`${other}\` to \`${String(issue.path[0])}\`.`
      : wanted
        ? `Send ${place} as ${wanted}.`
        : undefined,
  });
}

const paramsShape: Rule = {
  id: 'params-shape',
  summary: 'The `params` of each method fit the official schema.',
  fix: 'Send `params` in the form that the specification gives for this method.',
  spec: 'mcpMessages',
  severity: must(always),
  check({ byMethod }, report) {
    for (const [name, calls] of byMethod) {
      const [schema, method] = [SCHEMAS.get(name), METHODS.get(name)];
      if (!schema || !method) continue;
      for (const call of calls) {
        const { params } = call.json;
        if (call.partial || (params !== undefined && !isObject(params))) continue;
        const issues = schema.safeParse(params).error?.issues;
        // The schemas know no revisions, and where a revision lacks the method it may be anyone's.
        const issue = issues && method.senders(featuresOf(call)).includes(call.from) && faultAmong(issues);
        if (issue) reportIssue(call, issue, report);
        else if (name === 'tools/call' && objectOf(params).arguments === undefined) {
          const other = mistakenFor('arguments', params);
          if (other)
            report(
              call,
              `${named(call)} has \`params.${other}\`, which the server will not read, and no \`arguments\`.`,
              {
                cause: 'arguments',
                spec: method.spec,
                fix: `Rename \`${other}\` to \`arguments\`.`,
              },
            );
        }
      }
    }
  },
};

export const PARAMS_RULES = [paramsShape];
