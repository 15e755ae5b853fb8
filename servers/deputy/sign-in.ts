import {
  emptyReply,
  header,
  jsonReply,
  textOf,
  type Http,
  type HttpRequest,
  type HttpResponse,
} from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { pageReply, redirect } from '../web/page';
import { formRequest, readRequest } from '../web/request';
import { DEPUTY_ID, NOTES } from './notes-service';

interface App {
  client_id: string;
  client_name: string;
  redirect_uris: [string];
}

/** Takes a value out of a map, so that its key works only once. */
function take<T>(map: Map<string, T>, key = ''): T | undefined {
  const value = map.get(key);
  map.delete(key);
  return value;
}

/** The sign-in endpoints of an MCP server that stands in front of the notes service. It has one user. */
export class DeputySignIn {
  readonly #apps = new Map<string | undefined, App>();
  readonly #approved = new Set<App>();
  /** By the token in the consent page's form. */
  readonly #asking = new Map<string, App>();
  /** By the `state` that was sent to the notes service. */
  readonly #forwarded = new Map<string, App>();
  /** The notes service's tokens, by this server's own codes, and then by its own `Authorization` headers. */
  readonly #codes = new Map<string, string>();
  readonly #tokens = new Map<string | undefined, string>();

  constructor(
    private readonly notes: Http,
    private readonly newId: () => string,
    private readonly asksForEachApp: boolean,
  ) {}

  /** The notes service's token for whoever sent this request, if they have signed in. */
  notesTokenFor({ headers }: HttpRequest): string | undefined {
    return this.#tokens.get(header(headers, 'Authorization'));
  }

  readonly serve: Http = async (request) => {
    const { route, fields } = readRequest(request);
    if (route === 'POST /register') return this.#register(fieldsOf(tryParse(request.body ?? '')));
    if (route === 'GET /authorize') return this.#authorize(fields.client_id, fields.redirect_uri);
    if (route === 'POST /consent')
      return this.#decide(take(this.#asking, fields.token), fields.answer === 'yes');
    if (route === 'GET /callback') return this.#finish(take(this.#forwarded, fields.state), fields.code);
    return route === 'POST /token' ? this.#issue(take(this.#codes, fields.code)) : emptyReply(404);
  };

  #register({ client_name, redirect_uris }: JsonObject): HttpResponse {
    const [uri] = [redirect_uris].flat();
    if (typeof client_name !== 'string' || typeof uri !== 'string')
      return jsonReply('{"error":"invalid_client_metadata"}', 400);
    const app: App = { client_id: this.newId(), client_name, redirect_uris: [uri] };
    this.#apps.set(app.client_id, app);
    return jsonReply(JSON.stringify(app), 201);
  }

  #authorize(clientId?: string, redirectUri?: string): HttpResponse {
    // #region consent
    const app = this.#apps.get(clientId);
    if (!app || redirectUri !== app.redirect_uris[0]) return emptyReply(400);
    if (this.asksForEachApp && !this.#approved.has(app)) return this.#consentPage(app);
    return this.#sendToNotes(app);
    // #endregion
  }

  #consentPage(app: App): HttpResponse {
    const token = this.newId();
    this.#asking.set(token, app);
    return pageReply({
      title: `Allow “${app.client_name}”?`,
      text: `It wants to read your notes. Access goes to ${app.redirect_uris[0]}`,
      form: { action: '/consent', token, buttons: ['Allow', 'Deny'] },
    });
  }

  #decide(app: App | undefined, allowed: boolean): HttpResponse {
    if (!app) return emptyReply(400);
    if (!allowed)
      return pageReply({ title: 'Access denied', text: `“${app.client_name}” can’t read your notes.` });
    this.#approved.add(app);
    return this.#sendToNotes(app);
  }

  #sendToNotes(app: App): HttpResponse {
    const state = this.newId();
    this.#forwarded.set(state, app);
    return redirect(`${NOTES}/authorize`, { response_type: 'code', client_id: DEPUTY_ID, state });
  }

  async #finish(app: App | undefined, notesCode = ''): Promise<HttpResponse> {
    const response =
      app && (await this.notes(formRequest('/token', { grant_type: 'authorization_code', code: notesCode })));
    if (!app || response?.status !== 200) return emptyReply(400);
    const code = this.newId();
    this.#codes.set(code, (JSON.parse(await textOf(response)) as { access_token: string }).access_token);
    return redirect(app.redirect_uris[0], { code });
  }

  #issue(notesToken: string | undefined): HttpResponse {
    if (!notesToken) return jsonReply('{"error":"invalid_grant"}', 400);
    const token = this.newId();
    this.#tokens.set(`Bearer ${token}`, notesToken);
    return jsonReply(JSON.stringify({ access_token: token, token_type: 'Bearer' }));
  }
}
