import type { Call } from '@/lib/exercise/playground';

/** A client for one kind of server. */
export interface Caller {
  /** A call stops fitting when the code changes, and its tool is gone or the server is of the other kind. */
  fits(call: Call): boolean;
  /** Only the last call can wait for the user to answer a question. */
  make(call: Call, isLast: boolean): Promise<void>;
}
