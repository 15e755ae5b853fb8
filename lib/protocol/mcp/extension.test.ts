import { describe, expect, it } from 'vitest';
import { Rig } from '@/conformance/rig';
import { extensionSettings, type ClientExtension, type ServerExtension } from './extension';
import { MISSING_CAPABILITY } from './modern/wire';
import { LAST_LEGACY, LATEST } from './revisions';

const ID = 'com.example/lockers';
const nameFields = new Map([['lockers/open', 'locker']]);

/** Its method returns a claim ticket, which the client's half exchanges for the contents. */
const onServer: ServerExtension = {
  id: ID,
  settings: { lockers: 2 },
  nameFields,
  install({ features }) {
    features.set('lockers/settings', (_params, context) => ({ seen: context.extension(ID) }));
    features.set('lockers/claim', () => ({ resultType: 'ticket', locker: 'B' }));
    features.set('lockers/open', ({ locker }, context) => {
      context.requireExtension(ID);
      return { contents: `Coat from ${String(locker)}` };
    });
  },
};
const onClient: ClientExtension = {
  id: ID,
  settings: { size: 'large' },
  nameFields,
  result: {
    type: 'ticket',
    methods: ['lockers/claim'],
    finish: ({ locker }, client) => client.request('lockers/open', { locker }),
  },
};

describe('an extension', () => {
  it.each([LAST_LEGACY, LATEST])('is declared by both sides, with its settings, in %s', async (revision) => {
    const rig = new Rig({ extensions: [onServer] });
    const client = rig.client([revision], { extensions: [onClient] });
    const { capabilities } = await rig.run(client.connect());
    expect(extensionSettings(capabilities, ID)).toEqual({ lockers: 2 });
    expect(await rig.run(client.request('lockers/settings'))).toMatchObject({ seen: { size: 'large' } });
  });

  it('is not declared in a revision that it does not work in', async () => {
    const rig = new Rig({ extensions: [{ ...onServer, worksIn: ({ era }) => era === 'modern' }] });
    expect((await rig.run(rig.client([LAST_LEGACY]).connect())).capabilities).not.toHaveProperty(
      'extensions',
    );
  });

  it('turns its own type of result into an ordinary one', async () => {
    const rig = new Rig({ extensions: [onServer] });
    const result = await rig.run(rig.client([LATEST], { extensions: [onClient] }).request('lockers/claim'));
    expect(result.contents).toBe('Coat from B');
  });

  it('leaves a client without it unable to read that result or use its methods', async () => {
    const rig = new Rig({ extensions: [{ ...onServer, nameFields: undefined }] });
    const client = rig.client([LATEST]);
    await expect(rig.run(client.request('lockers/claim'))).rejects.toThrow('not a known resultType');
    await expect(rig.run(client.request('lockers/open'))).rejects.toMatchObject({
      code: MISSING_CAPABILITY,
      data: { requiredCapabilities: { extensions: { [ID]: {} } } },
    });
  });

  it('has its Mcp-Name header checked', async () => {
    const rig = new Rig({ extensions: [onServer] });
    const client = rig.client([LATEST], { extensions: [{ id: ID }] });
    await expect(rig.run(client.request('lockers/open', { locker: 'A' }))).rejects.toThrow(
      'Mcp-Name is missing',
    );
  });
});
