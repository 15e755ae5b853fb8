import { Document, visit } from 'yaml';
import { META } from '../../protocol/mcp/modern/wire';
import { keyStepOf } from '../../sim/captioned';
import type { ServerStory } from '../../sim/server-story/schema';
import { count } from '../../trace/describe';
import { WITHHELD, type Trace } from '../../trace/format';
import { readHistory, type History } from '../../trace/history';
import { fieldsOf } from '../../trace/meaning/words';
import type { TraceStory } from '../../trace/trace-file';
import { readConversations } from '../read-conversations';
import { paramsOf } from './excerpt';
import { replayOf } from './replay';

export interface StoryYaml {
  /** Missing if the traffic cannot be replayed. Then a remark says why. */
  text?: string;
  remarks: string[];
}

/** Values that are longer than this get a line for each key. */
const MAX_INLINE_CHARS = 70;

/** A few messages may show no sign of MCP, so the revision that the whole log showed counts as one. */
function protocolOf(trace: Trace, revision: ServerStory['revision']): NonNullable<ServerStory['protocol']> {
  const talking = readConversations(trace).filter(({ messages }) => messages.length > 0);
  if (talking.length === 0) return 'http';
  const listed = trace.links
    ?.map(({ protocol }) => protocol)
    .find((name) => name === 'mcp' || name === 'jsonrpc');
  return listed ?? (!revision && talking.every(({ plain }) => plain) ? 'jsonrpc' : 'mcp');
}

/** A server may show other tools to such a client, so a replay has to make the same offer. */
export function offersElicitation({ messages }: History): boolean {
  return messages.some((message) => {
    if (!message.text.includes('"elicitation"')) return false;
    const { capabilities, _meta } = paramsOf(message);
    return 'elicitation' in fieldsOf(capabilities ?? fieldsOf(_meta)[META.capabilities]);
  });
}

/** What the whole log showed of its client, which a few of its messages may not. */
interface LoggedClient {
  revision?: ServerStory['revision'];
  elicitation: boolean;
}

/** The file for `wirewalk story` that sends this trace's requests again, with the same captions. */
export function toStoryYaml(
  trace: Trace,
  captioned: TraceStory,
  { revision, elicitation }: LoggedClient,
): StoryYaml {
  const [client, server] = ['client', 'server'].map((wanted) =>
    trace.actors.find(({ role }) => role === wanted),
  );
  if (!client || !server || trace.actors.length > 2)
    return {
      remarks: [
        'A story file plays one client against one server. To get one, pick only messages between those two.',
      ],
    };
  const protocol = protocolOf(trace, revision);
  const { steps, unplaced } = replayOf(readHistory(trace), captioned.steps, protocol);
  if (!steps.some(({ send }) => send))
    return {
      remarks: [
        'None of these steps has a request that can be sent again. To get a story file, pick a call or its reply.',
      ],
    };

  const keyCaption = keyStepOf(captioned)?.caption;
  const keyStep = steps.find(({ caption }) => caption && caption === keyCaption);
  if (keyStep) keyStep.id = 'key-step';
  const story: ServerStory = {
    title: captioned.title,
    question: captioned.question,
    still: keyStep?.id,
    protocol: protocol === 'mcp' ? undefined : protocol,
    revision: protocol === 'mcp' ? revision : undefined,
    elicitation: (protocol === 'mcp' && elicitation && !steps.some(({ answer }) => answer)) || undefined,
    actors: { client: client.name || undefined, server: server.name || undefined },
    steps,
  };
  const document = new Document(JSON.parse(JSON.stringify(story)), { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, node) {
      if (key === 'value' && JSON.stringify(node).length <= MAX_INLINE_CHARS) node.flow = true;
    },
  });
  const remarks: string[] = [];
  if (unplaced.length > 0) {
    const lines = unplaced.map(
      ({ caption }) => ` ${JSON.stringify(caption).replace(/[\u0085\u2028\u2029]/g, ' ')}`,
    );
    document.comment = [' A replay cannot stop at the messages that had these captions:', ...lines].join(
      '\n',
    );
    remarks.push(
      `A replay cannot stop at a handshake or a log line, so the file has ${count(unplaced.length, 'caption')} only in a comment.`,
    );
  }
  const requests = JSON.stringify(steps.map(({ send, answer }) => send ?? answer));
  if (requests.includes(WITHHELD) || /\b(redacted|hidden)-/.test(requests))
    remarks.push(
      'Some requests have placeholders where their content was taken out. Put test values there before you play the file.',
    );
  return { text: document.toString({ lineWidth: 0 }), remarks };
}
