import * as oauth from 'oauth4webapi';
import { Problem, SignInError, type Step } from './sign-in-error';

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
