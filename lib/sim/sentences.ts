import { describe } from '../trace/describe';
import { actorOf, type History, type Message } from '../trace/history';
import { meaningOf } from '../trace/meaning';

// Words a message or a note as a whole sentence, for steps that have no caption from a story.

/** A name that ends in one of these needs “the”. Others, such as “GitHub” or “Client 2”, stand alone. */
const COMMON_NOUN =
  /\b(app|assistant|backend|balancer|bank|browser|cache|call|client|code|core|disk|host|ingress|model|page|proxy|router|server|sidecar|site|supervisor|test|thief|viewer)$/i;
/** Most notes leave out their subject, as in “gives up” or “will retry in 2 s”. */
const STARTS_WITH_VERB = /^([a-z]+s|will|can’t|cannot|got|now has)(,? |$)/;

/** An actor's name as it stands in the middle of a sentence. */
function nameOf(history: History, actor: string): string {
  const { name } = actorOf(history, actor);
  if (/^Your?\b/.test(name)) return `y${name.slice(1)}`;
  // In a race, each client is named after the way that it works.
  if (/\b(SSE|polling|polled)$/.test(name)) return `the ${name} client`;
  if (!COMMON_NOUN.test(name)) return name;
  return `the ${name.includes(' ') ? name : name.toLowerCase()}`;
}

/** Only our own first words get a capital, since a name from a log must keep its case. */
function sentence(words: string): string {
  const capitalised = words.replace(/^(the|your?) /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /[.?!…]”?$/.test(words) ? capitalised : `${capitalised}.`;
}

function doing(subject: string, verb: string): string {
  return `${subject} ${subject === 'you' ? verb : `${verb}s`}`;
}

/** What a message is, in the words that follow “sends the server”. */
function nounFor(message: Message): string {
  const { kind, fault, rpc } = describe(message);
  if (kind === 'response') return fault ? 'an error' : 'a reply';
  if ('name' in message) return 'a message';
  if (kind === 'request') return 'a request';
  if (rpc) return 'a notification';
  if (message.part === 'chunk') return 'more text on the stream';
  return message.part === 'signal' ? 'a signal' : 'some text';
}

/** Such as: The server sends the client a reply: “4 tools” (`result #1`). */
export function messageSentence(history: History, message: Message): string {
  const [from, to] = [nameOf(history, message.from), nameOf(history, message.to)];
  if (message.part === 'close') return sentence(`${doing(from, 'close')} the connection to ${to}`);
  // A backtick in a message would start or end the code in its caption.
  const meaning = meaningOf(history, message)
    .replace(/^Notify: /, '')
    .replaceAll('`', "'");
  const label = 'name' in message ? '' : ` (\`${describe(message).label.replaceAll('`', "'")}\`)`;
  if (message.part === 'signal' && meaning.startsWith('The process '))
    return sentence(`${doing(to, 'see')} that ${meaning.replace('The process', from)}${label}`);
  const said = `${meaning.includes('“') ? meaning : `“${meaning}”`}${label}`;
  const sending = `${doing(from, 'send')} ${to} ${nounFor(message)}`;
  return sentence(`${sending}${message.dropped ? ', but it’s lost on the way' : ''}: ${said}`);
}

/** Such as “The browser will retry in 2 s.” or “At the server, README.md changes.” */
export function noteSentence(
  history: History,
  actor: string,
  note: { text: string; fault: boolean },
): string {
  const name = nameOf(history, actor);
  if (name !== 'you' && STARTS_WITH_VERB.test(note.text)) return sentence(`${name} ${note.text}`);
  if (note.fault) return sentence(`${doing(name, 'report')} a problem: ${note.text}`);
  return sentence(`${name === 'you' ? 'For' : 'At'} ${name}, ${note.text}`);
}
