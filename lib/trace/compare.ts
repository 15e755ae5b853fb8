import { isObject, isResponse } from '../protocol/jsonrpc/message';
import { describe } from './describe';
import type { History, Message } from './history';
import { requestOf } from './spot';

/** How a message stands against the other run. */
export interface Difference {
  /** Absent if the other run has no such message. */
  counterpart?: Message;
  /** Headers and keys that this one has, and its counterpart lacks. */
  extra: string[];
  /** Those that both have, with other values. */
  changed: string[];
}

const MAX_DEPTH = 3;

/** What a message is for, leaving out its id. A reply is known by its request. */
function purposeOf(history: History, message: Message): string {
  const { label, json } = describe(message);
  // On a pipe, nothing says what a reply with a null id is to.
  const asked =
    isResponse(json) && !(json.id === null && message.part === 'data')
      ? requestOf(history, message, json.id)
      : undefined;
  const words = (text: string): string => text.replace(/ #\S+$/, '');
  // A result pairs with an error, but a request for input is no answer yet.
  const purpose =
    asked && !label.includes('input_required') ? `reply to ${words(describe(asked).label)}` : words(label);
  return `${message.from} ${message.to} ${purpose}`;
}

/** Each key's path, with its value where that holds no more keys. */
function keysOf(value: unknown, path: string[] = []): [string, unknown][] {
  if (!isObject(value) || path.length >= MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, member]) => [
    [[...path, key].join('.'), typeof member === 'object' || member],
    ...keysOf(member, [...path, key]),
  ]);
}

function fieldsOf(message: Message): [string, unknown][] {
  return [
    ...('head' in message ? Object.entries(message.head.headers) : []),
    ...keysOf(describe(message).json),
  ];
}

/** Pairs each message with the one that has the same purpose and turn in the other run. */
export function compare(history: History, other: History): Map<Message, Difference> {
  const waiting = new Map<string, Message[]>();
  for (const message of other.messages.toReversed()) {
    const purpose = purposeOf(other, message);
    if (!waiting.get(purpose)?.push(message)) waiting.set(purpose, [message]);
  }
  return new Map(
    history.messages.map((message) => {
      const counterpart = waiting.get(purposeOf(history, message))?.pop();
      const theirs = new Map(counterpart && fieldsOf(counterpart));
      const unlike = (counterpart ? fieldsOf(message) : []).flatMap(([field, value]) =>
        theirs.get(field) === value ? [] : [field],
      );
      const extra = unlike.filter((field) => !theirs.has(field));
      // Naming `_meta` is enough, without each key in it.
      return [
        message,
        {
          counterpart,
          changed: unlike.filter((field) => theirs.has(field)),
          extra: extra.filter((field) => !extra.some((outer) => field.startsWith(`${outer}.`))),
        },
      ];
    }),
  );
}
