import { RpcError } from '@/lib/protocol/jsonrpc/message';
import { RequestFailure } from '@/lib/protocol/jsonrpc/requester';
import { NetworkError } from '@/lib/sim/connection';

/** For `.catch`: lets pass the failures that a reader causes on purpose, which the trace shows. Bugs still throw. */
export function unlessExpected(error: unknown): undefined {
  if (error instanceof NetworkError || error instanceof RpcError || error instanceof RequestFailure)
    return undefined;
  throw error;
}
