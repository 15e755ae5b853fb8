import { header, type HttpRequest } from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { compileSchema } from '@/lib/protocol/schema';

/** What can refuse a request. Parameters refuse nothing, and pins are the host's. */
export type Refuser = 'origin' | 'paths' | 'arguments' | 'permissions' | 'detector';

/** Which of the server's defences are on. */
export type Defences = Record<Refuser | 'parameters', boolean>;

export class Refusal extends Error {
  constructor(
    readonly by: Refuser,
    reason: string,
  ) {
    super(reason);
  }
}

const OUR_PAGES = ['http://localhost:3000'];

export function checkOrigin(request: HttpRequest): void {
  const origin = header(request.headers, 'Origin');
  if (origin !== undefined && !OUR_PAGES.includes(origin))
    throw new Refusal('origin', 'That origin is not allowed.');
}

/** `resolved` is absolute, with no `..` left in it. */
export function confine(root: string, resolved: string): void {
  // Without the slash, /srv/shared-old would pass for /srv/shared.
  if (!resolved.startsWith(`${root}/`)) throw new Refusal('paths', 'That path is outside the shared folder.');
}

export function validate(inputSchema: object, args: JsonObject): void {
  const fault = compileSchema(inputSchema)(args);
  if (fault) throw new Refusal('arguments', fault.reason);
}

// #region permissions
const GUEST = ['read_file', 'order_charts', 'find_notices', 'leave_message'];
const MAY_CALL = { guest: GUEST, editor: [...GUEST, 'delete_file'] };

export function permit(role: Role, tool: string): void {
  if (!MAY_CALL[role].includes(tool))
    throw new Refusal('permissions', `The ${role} role may not call ${tool}.`);
}
// #endregion

export type Role = keyof typeof MAY_CALL;

// #region detector
const SUSPICIOUS = [/\.\.\//, /'\s*or\s/i, /drop\s+table/i, /ignore previous/i];

/** This is an example of what doesn't work. Don't copy it. */
export function detect(args: JsonObject): void {
  for (const pattern of SUSPICIOUS) {
    const match = pattern.exec(JSON.stringify(args));
    if (match) throw new Refusal('detector', `“${match[0]}” looks suspicious.`);
  }
}
// #endregion
