import { readFileSync } from 'node:fs';
import type { Conversation, Rpc } from '../lib/diagnose/conversation';
import { diagnose } from '../lib/diagnose/diagnose';
import { importLog } from '../lib/diagnose/import';
import type { Imported } from '../lib/diagnose/import/trace-builder';
import { readConversations } from '../lib/diagnose/read-conversations';
import type { Sent } from '../lib/trace/format';
import { readTrace } from '../lib/trace/read';

export function sampleLog(name: string): string {
  return readFileSync(new URL(`../lib/diagnose/samples/${name}`, import.meta.url), 'utf8');
}

export interface Read extends Imported {
  conversations: Conversation[];
  packets: Sent[];
  /** In the order sent. */
  messages: Rpc[];
  /** Each message in short, such as `client tools/list 1` or `server result 1`. */
  story: string[];
  /** The rules of all findings but notes. */
  faults(): string[];
}

/** Imports a log, checks that the trace is sound, and reads it as the rules do. */
export function readLog(log: string | Uint8Array): Read {
  const imported = importLog(log);
  readTrace(JSON.stringify(imported.trace));
  const conversations = readConversations(imported.trace, imported.parsed);
  const messages = conversations.flatMap((each) => each.messages).sort((a, b) => a.packet.id - b.packet.id);
  return {
    ...imported,
    conversations,
    packets: imported.trace.entries.filter((entry) => entry.type === 'sent'),
    messages,
    story: messages.map(({ from, json, key }) =>
      `${from} ${json.method ?? (json.error ? 'error' : 'result')} ${key ?? ''}`.trim(),
    ),
    faults: () =>
      diagnose(conversations)
        .findings.filter(({ severity }) => severity !== 'note')
        .map(({ rule }) => rule),
  };
}

export function rpc(members: object): string {
  return JSON.stringify({ jsonrpc: '2.0', ...members });
}

/** A sound opening, under a revision that has one. */
export function opening(protocolVersion = '2025-11-25'): [string, string, string] {
  const about = { name: 'kiln', version: '1' };
  return [
    rpc({
      id: 0,
      method: 'initialize',
      params: { protocolVersion, capabilities: { roots: {} }, clientInfo: about },
    }),
    rpc({ id: 0, result: { protocolVersion, capabilities: { tools: {} }, serverInfo: about } }),
    rpc({ method: 'notifications/initialized' }),
  ];
}

export const OPENING_STORY = ['client initialize 0', 'server result 0', 'client notifications/initialized'];
