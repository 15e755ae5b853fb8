import * as oauth from 'oauth4webapi';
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

function refusedWith(code: string, description: unknown): Problem {
  const said = typeof description === 'string' && description ? `: “${description}”` : '.';
  return new Problem(`The authorization server answered with the error ${code}${said}`, code);
}

/** The library's errors hold whole responses, with any tokens in them, so only their words are kept. */
function problemOf(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError)
    return refusedWith(error.error, error.error_description);
  if (error instanceof oauth.OperationProcessingError || error instanceof oauth.UnsupportedOperationError)
    return new Problem(`The authorization server’s answer is not valid: ${error.message}.`);
  return new Problem(error.message);
}

/** Runs one step, and names it in any error. */
export async function during<T>(step: Step, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof SignInError ? error : new SignInError(step, problemOf(error as Error));
  }
}
