import { networkInterfaces } from 'node:os';
import { judge } from './judge';

if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal)))
  throw new Error('The client scenarios listen on every interface. Start them with "npm run conformance".');

// The suite hands this to a shell.
const command = `"${process.execPath}" dist/conformance/client.js`;

await judge('client', async (run, revision, scenarios) => {
  for (const scenario of scenarios)
    await run('--command', command, '--scenario', scenario, '--spec-version', revision);
});
