import type { ClientCapabilities, LoggingLevel } from '@modelcontextprotocol/server';
import { invalidParams, isObject, type JsonObject } from '../../jsonrpc/message';
import type { Call } from '../../jsonrpc/responder';
import { compileSchema } from '../../schema';
import type { Signal } from '../../signal';
import { declares, missingFor } from '../capabilities';
import { extensionSettings } from '../extension';
import { metaOf } from '../modern/wire';
import { FEATURES, type Features, type Revision } from '../revisions';
import {
  LOG_LEVELS,
  type ClientFeature,
  type InputMethod,
  type InputRequest,
  type Progress,
} from '../vocabulary';

/** What an era knows of whoever is calling, and its way of asking them something. */
export interface Caller {
  revision: Revision;
  capabilities: ClientCapabilities;
  /** Nothing is logged without one. */
  logLevel: LoggingLevel | undefined;
  ask(requests: Record<string, InputRequest>): Promise<Record<string, unknown>>;
  /** The error for a call that needs capabilities which the client lacks. */
  lacking(required: ClientCapabilities): Error;
}

/** What takes the place of a request for work that outlives it. */
export interface Detached extends Pick<Caller, 'ask'> {
  signal: Signal;
  report(progress: Progress): void;
}

const ANSWER_CHECKS: Record<InputMethod, ReturnType<typeof compileSchema>> = {
  'sampling/createMessage': compileSchema({
    type: 'object',
    required: ['role', 'content', 'model'],
    properties: { content: { type: ['object', 'array'] } },
  }),
  'elicitation/create': compileSchema({
    type: 'object',
    required: ['action'],
    properties: { action: { enum: ['accept', 'decline', 'cancel'] } },
  }),
  'roots/list': compileSchema({
    type: 'object',
    required: ['roots'],
    properties: {
      roots: {
        type: 'array',
        items: { type: 'object', required: ['uri'], properties: { uri: { type: 'string' } } },
      },
    },
  }),
};

/** What a tool, prompt or resource can do while it runs. It is the same in every era. */
export class Context {
  #reported = -Infinity;

  constructor(
    private readonly call: Pick<Call, 'request' | 'address' | 'signal' | 'notify'>,
    private readonly caller: Caller,
    private readonly onProgress?: Detached['report'],
  ) {}

  get features(): Features {
    return FEATURES[this.caller.revision];
  }

  /** Aborts when the request is cancelled. */
  get signal(): Signal {
    return this.call.signal;
  }

  /** The caller's IP address, on a real port. */
  get address(): string {
    return this.call.address;
  }

  /** Reaches the client only if it asked, with a `progressToken`, and only if `progress` has grown. */
  report({ progress, total, message }: Progress): void {
    this.onProgress?.({ progress, total, message });
    const { progressToken } = metaOf(this.call.request.params);
    if (typeof progressToken !== 'string' && !Number.isInteger(progressToken)) return;
    if (!(progress > this.#reported)) return;
    this.#reported = progress;
    this.call.notify('notifications/progress', {
      progressToken,
      progress,
      total,
      message: this.features.richContent ? message : undefined,
    });
  }

  log(level: LoggingLevel, data: unknown): void {
    const { logLevel } = this.caller;
    if (logLevel && LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(logLevel))
      this.call.notify('notifications/message', { level, data });
  }

  can(feature: ClientFeature): boolean {
    return declares(this.caller.capabilities, feature, this.features);
  }

  /** The client's settings for an extension, if it declared that extension. */
  extension(id: string): JsonObject | undefined {
    return extensionSettings(this.caller.capabilities, id);
  }

  /** Refuses the request unless the client declared the extension. */
  requireExtension(id: string): void {
    if (!this.extension(id)) throw this.caller.lacking({ extensions: { [id]: {} } });
  }

  /** A context for work that goes on after this request is answered, and so can't use the request any more. */
  detach({ signal, ask, report }: Detached): Context {
    const { request, address } = this.call;
    return new Context({ request, address, signal, notify() {} }, { ...this.caller, ask }, report);
  }

  /**
   * Asks the client, and gives its checked answers by the same keys. In the modern era the call ends
   * here and is run again from its start once the answers exist, so change nothing before the last `ask`.
   */
  async ask<Key extends string>(requests: Record<Key, InputRequest>): Promise<Record<Key, JsonObject>> {
    const asked = Object.entries<InputRequest>(requests);
    const lacking = Object.assign(
      {},
      ...asked.map(([, request]) => missingFor(request, this.caller.capabilities, this.features)),
    ) as ClientCapabilities;
    if (Object.keys(lacking).length > 0) throw this.caller.lacking(lacking);
    const answers = await this.caller.ask(requests);
    for (const [key, { method, params }] of asked) {
      const answer = answers[key];
      const filledForm = isObject(answer) && answer.action === 'accept' && isObject(params?.requestedSchema);
      const fault =
        ANSWER_CHECKS[method](answer) ??
        (filledForm ? compileSchema(params.requestedSchema as object)(answer.content ?? {}) : undefined);
      if (fault)
        throw invalidParams(`The answer to ${method} is not valid. ${fault.reason}`, ['inputResponses', key]);
    }
    return answers as Record<Key, JsonObject>;
  }
}
