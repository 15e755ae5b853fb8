import type { Implementation, ServerCapabilities } from '@modelcontextprotocol/server';
import type { Clock } from '../../clock';
import { CallLimiter } from '../../jsonrpc/call-limiter';
import type { JsonObject } from '../../jsonrpc/message';
import type { StageListener } from '../../jsonrpc/responder';
import { Quota } from '../../quota';
import { declareExtensions, type ServerExtension } from '../extension';
import { REVISIONS, type Features, type Revision } from '../revisions';
import { Catalogue } from './catalogue';
import { complete } from './completion';
import type { Context } from './context';
import type { PromptDefinition, ResourceDefinition, TemplateDefinition, ToolDefinition } from './definitions';
import { getPrompt } from './prompts';
import { readResource } from './resources';
import { shapeListing, shapeTool } from './shape';
import { callTool } from './tools';

export type Offer = 'tools' | 'resources' | 'prompts' | 'completions' | 'logging';
export type Change = { kind: 'tools' | 'resources' | 'prompts' } | { kind: 'resource'; uri: string };
export type Feature = (params: JsonObject, context: Context) => JsonObject | Promise<JsonObject>;

export interface ServerOptions {
  info: Implementation;
  /** Advice on using the server, which a host may give to its model. */
  instructions?: string;
  /** Its capabilities. The methods of any other are unknown to it. */
  offers: Offer[];
  clock: Clock;
  /** Makes session ids and the key that signs `requestState`. On a real port it must be unguessable. */
  newId(): string;
  /** All five, unless said. */
  revisions?: readonly Revision[];
  extensions?: readonly ServerExtension[];
  pageSize?: number;
  /** How long a session may go unused. */
  sessionIdleMs?: number;
  /** A session went unused for that long, and is gone. */
  onExpiry?(): void;
  onStage?: StageListener;
}

const MAX_SESSION_CHARS = 200_000_000;

/** What a server offers, written once for every era. An era's folder puts it on the wire. */
export class McpServer {
  readonly tools = new Catalogue<ToolDefinition>(
    ({ name }) => name,
    () => this.announce({ kind: 'tools' }),
  );
  readonly prompts = new Catalogue<PromptDefinition>(
    ({ name }) => name,
    () => this.announce({ kind: 'prompts' }),
  );
  readonly resources = new Catalogue<ResourceDefinition>(
    ({ uri }) => uri,
    () => this.announce({ kind: 'resources' }),
  );
  readonly templates = new Catalogue<TemplateDefinition>(
    ({ uriTemplate }) => uriTemplate,
    () => this.announce({ kind: 'resources' }),
  );
  /** The methods that all revisions share. A proxy or an extension may wrap one, or add its own. */
  readonly features: Map<string, Feature>;
  readonly revisions: readonly Revision[];
  readonly calls: CallLimiter;
  /** The text that all sessions keep between requests: subscriptions, and events for resuming. */
  readonly sessionChars = new Quota(MAX_SESSION_CHARS);
  readonly #watchers = new Set<(change: Change) => void>();
  #secret: string | undefined;

  constructor(readonly options: ServerOptions) {
    this.revisions = options.revisions ?? REVISIONS;
    this.calls = new CallLimiter(options.clock);
    const list =
      <T extends object>(
        key: string,
        catalogue: Catalogue<T>,
        shape: (item: T, features: Features) => JsonObject = shapeListing,
      ): Feature =>
      ({ cursor }, { features }) => {
        const { items, nextCursor } = catalogue.page(cursor, options.pageSize ?? 100);
        return { [key]: items.map((item) => shape(item, features)), nextCursor };
      };
    const byOffer: Record<Offer, Record<string, Feature>> = {
      tools: {
        'tools/list': list('tools', this.tools, shapeTool),
        'tools/call': (params, context) => callTool(this.tools, params, context),
      },
      prompts: {
        'prompts/list': list('prompts', this.prompts),
        'prompts/get': (params, context) => getPrompt(this.prompts, params, context),
      },
      resources: {
        'resources/list': list('resources', this.resources),
        'resources/templates/list': list('resourceTemplates', this.templates),
        'resources/read': (params, context) => readResource(this, params, context),
      },
      completions: { 'completion/complete': (params) => complete(this, params) },
      logging: {},
    };
    this.features = new Map(options.offers.flatMap((offer) => Object.entries(byOffer[offer])));
    for (const extension of options.extensions ?? []) extension.install?.(this);
  }

  get secret(): string {
    return (this.#secret ??= this.options.newId());
  }

  offers(offer: Offer): boolean {
    return this.options.offers.includes(offer);
  }

  capabilities(features: Features): ServerCapabilities {
    const all = {
      tools: { listChanged: true },
      resources: { subscribe: true, listChanged: true },
      prompts: { listChanged: true },
      completions: features.richContent ? {} : undefined,
      logging: {},
    };
    return {
      ...Object.fromEntries(this.options.offers.map((offer) => [offer, all[offer]])),
      ...declareExtensions(this.options.extensions, features),
    };
  }

  announce(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }

  watch(watcher: (change: Change) => void, signal: AbortSignal): void {
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }
}
