import { readFileSync } from 'node:fs';
import type { Files } from '@/lib/exercise/lab';
import { LIBRARY_NAMES } from '@/lib/exercise/libraries';
import type { ProjectKit } from '@/lib/exercise/project';
import { filesIn } from '../files-in.mjs';

/** A project gets the same versions of these as the labs are tested with. */
const PACKAGES = [...LIBRARY_NAMES, '@modelcontextprotocol/node', '@hono/node-server'];

function readTemplate(name: string): Files {
  const folder = `labs/projects/${name}`;
  return Object.fromEntries(
    filesIn(folder).map((file: string) => [file, readFileSync(`${folder}/${file}`, 'utf8')]),
  );
}

export function readProjectKit(): ProjectKit {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  return {
    templates: { 'mcp-server': readTemplate('mcp-server'), 'http-server': readTemplate('http-server') },
    versions: {
      ...Object.fromEntries(PACKAGES.map((name) => [name, devDependencies[name]])),
      tsx: '^4.23.0',
    },
  };
}
