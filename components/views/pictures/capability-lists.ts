import { META, metaOf } from '@/lib/protocol/mcp/modern/wire';
import { describe } from '@/lib/trace/describe';
import { hasArrived, type History } from '@/lib/trace/history';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { pairedOf } from '@/lib/trace/pairs';

export interface CapabilityLists {
  /** What each side has listed. It is missing until that side has sent its list. */
  client?: string[];
  server?: string[];
  /** The code of the error that came from using a capability, by the capability's name. */
  errors: Map<string, unknown>;
}

/** The capabilities in the messages that have arrived by `ms`. */
export function capabilitiesAt(history: History, ms: number): CapabilityLists {
  const lists: CapabilityLists = { errors: new Map() };
  for (const message of history.messages.filter((each) => hasArrived(each, ms))) {
    const { params, result, error } = fieldsOf(describe(message).json);
    const ofClient = fieldsOf(params).capabilities ?? metaOf(fieldsOf(params))[META.capabilities];
    const ofServer = fieldsOf(result).capabilities;
    if (ofClient) lists.client = Object.keys(fieldsOf(ofClient));
    if (ofServer) lists.server = Object.keys(fieldsOf(ofServer));
    const { request } = pairedOf(history, message);
    if (!error || !request) continue;
    const { code, data } = fieldsOf(error);
    // A server names what the client lacks. For its own capabilities, the method starts with the name.
    const [lacking] = Object.keys(fieldsOf(fieldsOf(data).requiredCapabilities));
    lists.errors.set(lacking ?? pairedOf(history, request).method?.split('/')[0] ?? '', code);
  }
  return lists;
}
