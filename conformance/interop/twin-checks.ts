import { once } from 'node:events';
import { expect, test } from 'vitest';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import type { Progress } from '@/lib/protocol/mcp/vocabulary';
import { says, text } from '../parts';
import { NOTE_TEMPLATE, NOTES, noteUri, QUESTIONS, type Holds } from './twin';

export const ANSWERS = {
  sampling: { model: 'none', role: 'assistant' as const, content: text('Hello.') },
  elicitation: { action: 'accept' as const, content: { name: 'Ada' } },
  roots: { roots: [{ uri: 'file:///shore' }] },
};

/** A client, ours or the SDK's, joined to the other's twin. It gives `ANSWERS` when it is asked. */
export interface Joined {
  client: Pick<
    McpClient,
    | 'listTools'
    | 'callTool'
    | 'listResources'
    | 'listTemplates'
    | 'readResource'
    | 'listPrompts'
    | 'getPrompt'
    | 'complete'
    | 'setLogLevel'
  >;
  /** Resolves once the server has agreed to tell of changes to `uri` and to the tool list. */
  subscribe(uri: string): Promise<unknown>;
  heard: { method: string; params?: JsonObject }[];
  holds: Holds;
}

const PATIENCE = { timeout: 30_000 };

/** Every feature, asked in the same words whichever side is ours. `join` makes a fresh pair, and ends it with the test. */
export function checkTwin(revision: Revision, join: () => Promise<Joined>): void {
  const { structuredOutput, elicitation } = FEATURES[revision];

  test('tools', async () => {
    const { client } = await join();
    expect((await client.listTools()).map(({ name }) => name)).toEqual([
      'add',
      'locate',
      'count',
      'log',
      'hold',
      'change',
      ...Object.keys(QUESTIONS),
    ]);
    expect(await client.callTool('add', { a: 1, b: 2 })).toMatchObject(says({ sum: 3 }));
    await expect(client.callTool(' 世界\n')).rejects.toMatchObject({ code: -32602 });
  });

  test('an argument that is mirrored in a header, before the tool has been listed', async () => {
    const { client } = await join();
    expect(await client.callTool('locate', { region: ' Zoë' })).toMatchObject(says({ region: ' Zoë' }));
  });

  if (structuredOutput !== 'none') {
    test('structured output', async () => {
      const { client } = await join();
      expect((await client.listTools())[0]?.outputSchema).toMatchObject({ required: ['sum'] });
      expect((await client.callTool('add', { a: 1, b: 2 })).structuredContent).toEqual({ sum: 3 });
    });
  }

  test('resources, in pages, and templates', async () => {
    const { client } = await join();
    expect((await client.listResources()).map(({ uri }) => uri)).toEqual(NOTES.map(noteUri));
    expect(await client.listTemplates()).toMatchObject([{ uriTemplate: NOTE_TEMPLATE }]);
    for (const uri of [noteUri('neap'), 'note://by-name/neap'])
      expect((await client.readResource(uri)).contents).toEqual([{ uri, text: 'neap' }]);
    await expect(client.readResource('note://nowhere')).rejects.toMatchObject({
      data: { uri: 'note://nowhere' },
    });
  });

  test('prompts and completion', async () => {
    const { client } = await join();
    expect(await client.listPrompts()).toMatchObject([
      { name: 'explain', arguments: [{ name: 'name', required: true }] },
    ]);
    expect((await client.getPrompt('explain', { name: 'ebb' })).messages).toEqual([
      { role: 'user', content: text('Explain ebb.') },
    ]);
    for (const owner of [{ prompt: 'explain' }, { template: NOTE_TEMPLATE }])
      expect(await client.complete(owner, 'name', 's')).toEqual(['slack', 'spring']);
  });

  test('progress', async () => {
    const { client } = await join();
    const reports: Progress[] = [];
    await client.callTool('count', {}, { onProgress: (report) => reports.push(report) });
    expect(reports).toMatchObject([
      { progress: 1, total: 2 },
      { progress: 2, total: 2 },
    ]);
  });

  test('cancelling stops the tool, and the connection goes on', async () => {
    const { client, holds } = await join();
    const cancel = new AbortController();
    const stopped = once(holds, 'stopped');
    holds.once('started', () => cancel.abort());
    await expect(client.callTool('hold', {}, { signal: cancel.signal })).rejects.toThrow(/cancel|abort/i);
    await stopped;
    expect(await client.callTool('add', { a: 2, b: 2 })).toMatchObject(says({ sum: 4 }));
  });

  test('logging, from the level asked for', async () => {
    const { client, heard } = await join();
    await client.setLogLevel('warning');
    await client.callTool('log');
    await expect
      .poll(() => heard, PATIENCE)
      .toMatchObject([{ method: 'notifications/message', params: { level: 'error', data: 'error' } }]);
  });

  test('subscriptions', async () => {
    const { client, subscribe, heard } = await join();
    await subscribe(noteUri('neap'));
    await client.callTool('change');
    await expect
      .poll(() => heard, PATIENCE)
      .toMatchObject([
        { method: 'notifications/resources/updated', params: { uri: noteUri('neap') } },
        { method: 'notifications/tools/list_changed' },
      ]);
  });

  const asked = {
    sample: ANSWERS.sampling,
    roots: ANSWERS.roots,
    ...(elicitation !== 'none' && { elicit: ANSWERS.elicitation }),
  };
  test.each(Object.entries(asked))('the server asks the client: %s', async (name, answer) => {
    const { client } = await join();
    const [block] = (await client.callTool(name)).content;
    expect(block?.type === 'text' && JSON.parse(block.text)).toEqual(answer);
  });
}
