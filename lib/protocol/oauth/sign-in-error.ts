import type { Head } from './challenge';

/** The steps of a sign-in, in order. */
const STEPS = {
  resource: 'reading the protected resource metadata',
  issuer: 'reading the authorization server metadata',
  registration: 'getting a client id',
  authorization: 'getting your approval in the browser',
  token: 'getting a token',
  use: 'using the token',
};

export type Step = keyof typeof STEPS;

/** Why a step cannot go on. `code` is the server's OAuth error, or a word of our own that a caller can act on. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

export class SignInError extends Error {
  /** The MCP server's last answer, which asked for a token. */
  refusal: Head | undefined;
  readonly code: string | undefined;

  constructor(
    readonly step: Step,
    { message, code }: Problem,
  ) {
    super(`Sign-in failed while ${STEPS[step]}. ${message}`);
    this.code = code;
  }
}
