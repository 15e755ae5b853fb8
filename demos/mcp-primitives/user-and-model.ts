import type { CreateMessageRequestParams } from '@modelcontextprotocol/server';
import { RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { ClientOptions } from '@/lib/protocol/mcp/client/link';
import { FEATURES } from '@/lib/protocol/mcp/revisions';
import type { Signal } from '@/lib/protocol/signal';
import type { Dialog, DialogAnswer, World } from '@/lib/sim/demo';
import { MARK } from '@/lib/trace/format';
import { fileUri } from '@/mocks/file-server';
import { askHostModel } from '../parts/clients/host-model';
import { revisionOf } from '../parts/servers/mcp';
import type { User } from '../parts/clients/user';

/** The code that the older revisions give for a sampling request that the user refuses. */
const USER_REFUSED = -1;
const FORM_OUTCOMES = { accept: 'Your answers', decline: '“No, thanks”', cancel: 'You closed the form' };

/** The host's ways to reach its user and its model. None of this is MCP: they are calls within one program. */
export class UserAndModel {
  constructor(
    private readonly world: World,
    private readonly user: User,
  ) {}

  async approves(what: string, title: string, text: string, signal?: Signal): Promise<boolean> {
    const { action } = await this.world.network.call(
      'host',
      'user',
      `Allow ${what}?`,
      { title, text: text.replaceAll('`', '') },
      () => this.user.ask({ title, text, buttons: ['Approve', 'Deny'] }, signal),
      (answer) => (answer.action === 'accept' ? '“Yes, go ahead”' : '“No, don’t”'),
    );
    return action === 'accept';
  }

  /** The answers to a server's three questions. Each is declared to it as a capability. */
  get handlers(): ClientOptions['handlers'] {
    return {
      sampling: (params, signal) => this.#sample(params as CreateMessageRequestParams, signal),
      elicitation: async (params, signal) => ({ ...(await this.#showForm(params, signal)) }),
      roots: () => ({ roots: [{ uri: fileUri('src'), name: 'Source' }] }),
    };
  }

  async #sample({ messages }: CreateMessageRequestParams, signal?: Signal): Promise<JsonObject> {
    const turns = messages.map(({ role, content }) => ({
      role,
      text: 'text' in content ? content.text : '',
    }));
    const shown = turns.map(({ text }) => text.replaceAll('\n\n', '\n').replaceAll('`', '')).join('\n');
    if (!(await this.approves('sampling', 'The file server wants to use your model', shown, signal))) {
      // With no request to answer, the refusal puts nothing on the wire. Notes say why the diagram stops.
      if (FEATURES[revisionOf(this.world)].era === 'modern') {
        this.world.mark('host', MARK.abandoned);
        this.world.mark('server', 'untold');
      }
      throw new RpcError(USER_REFUSED, 'The user refused');
    }
    const reply = await askHostModel(this.world, turns);
    const text = 'text' in reply ? reply.text : '';
    return { role: 'assistant', content: { type: 'text', text }, model: 'scripted', stopReason: 'endTurn' };
  }

  #showForm({ message, requestedSchema }: JsonObject, signal?: Signal): Promise<DialogAnswer> {
    const dialog: Dialog = {
      title: 'The file server asks',
      text: String(message),
      schema: requestedSchema as Dialog['schema'],
      buttons: ['Send', 'Decline', 'Dismiss'],
    };
    return this.world.network.call(
      'host',
      'user',
      'Please fill in this form',
      { message, requestedSchema },
      () => this.user.ask(dialog, signal),
      ({ action }) => FORM_OUTCOMES[action],
    );
  }
}
