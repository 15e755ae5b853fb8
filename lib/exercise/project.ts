import { parse } from 'acorn';
import type { Files } from './lab';
import { librariesFor } from './libraries';

export type ServerProgram = 'mcp-server' | 'http-server';

/** The files in `labs/projects/`, and the version range of each package that a project may need. */
export interface ProjectKit {
  templates: Record<ServerProgram, Files>;
  versions: Record<string, string>;
}

/** What the templates call the learner's file. */
const TEMPLATE_FILE = 'server.js';

const PACKAGES: Record<ServerProgram, string[]> = {
  'mcp-server': ['@modelcontextprotocol/node', '@modelcontextprotocol/server', 'zod'],
  'http-server': ['@hono/node-server'],
};

function isJavaScript(code: string): boolean {
  try {
    parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    return true;
  } catch {
    return false;
  }
}

/** A lab accepts TypeScript in any file, but on disk such a file needs to end in `.ts`. */
export function nameOnDisk(name: string, code: string): string {
  return isJavaScript(code) ? name : name.replace(/\.js$/, '.ts');
}

/** A Node project around the learner's files, whose text is unchanged. The first file is the server. */
export function projectFor(name: string, program: ServerProgram, files: Files, kit: ProjectKit): Files {
  const own = Object.entries(files).map(([file, code]) => [nameOnDisk(file, code), code] as const);
  const main = own[0]?.[0] ?? TEMPLATE_FILE;
  const typed = own.some(([file]) => file.endsWith('.ts'));
  const publishes = program === 'http-server' && 'feed.js' in files;
  const { 'publish.js': publish = '', ...template } = kit.templates[program];
  const adapted = Object.entries(template).map(([file, text]) => [
    file,
    text.replaceAll(TEMPLATE_FILE, main),
  ]);
  const project: Files = { ...Object.fromEntries(adapted), ...Object.fromEntries(own) };
  if (typed)
    project['start.js'] = `// This lets Node run TypeScript.\nimport 'tsx';\n\n${project['start.js']}`;
  if (publishes) {
    project['publish.js'] = publish;
    project['start.js'] += "\nawait import('./publish.js');\n";
  }
  const packages = [...PACKAGES[program], ...librariesFor(files), ...(typed ? ['tsx'] : [])].sort();
  const manifest = {
    name,
    version: '1.0.0',
    private: true,
    type: 'module',
    engines: { node: '>=20.19' },
    scripts: {
      start: 'node start.js',
      ...('print-config.js' in project && { config: 'node print-config.js' }),
    },
    dependencies: Object.fromEntries(packages.map((each) => [each, kit.versions[each]])),
  };
  return {
    ...project,
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': 'node_modules/\n',
  };
}
