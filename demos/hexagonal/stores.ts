import type { World } from '@/lib/sim/demo';
import { count } from '@/lib/trace/describe';
import type { Store } from '@/servers/prompt-library/core/ports';
import { memoryFileSystem } from '@/servers/prompt-library/driven/file-system';
import { jsonFileStore } from '@/servers/prompt-library/driven/json-files';
import { memoryStore } from '@/servers/prompt-library/driven/memory';
import { CREATE_TABLE, postgresStore, type Query } from '@/servers/prompt-library/driven/postgres';
import { privateDatabase } from '@/servers/postgres/shared-postgres';

export const STORES = { memory: 'Memory', files: 'JSON files', postgres: 'Postgres' };
export type StoreId = keyof typeof STORES;

/** The marks on the board that shows what a store holds or does. */
export const STORED = 'stored';

/** A store whose insides are in the trace, and a way to harm it behind the core's back. */
interface WatchedStore {
  store: Store;
  damage(): unknown;
}

/** Sets the state that tells the picture which stores are plugged in. */
export function showStore(world: World, id: StoreId): void {
  world.setState(Object.fromEntries(Object.keys(STORES).map((each) => [each, each === id])));
}

export function freshDatabase({ clock }: World): Query {
  const query = privateDatabase(CREATE_TABLE);
  return (sql, values) => clock.track(query(sql, values));
}

function watchMemory(world: World): WatchedStore {
  const templates = new Map<string, string>();
  const store = memoryStore(templates);
  const show = (name: string): void =>
    world.mark('memory', STORED, { heading: `Map entry "${name}"`, text: templates.get(name) ?? '' });
  return {
    store: { ...store, put: (prompt) => store.put(prompt).then(() => show(prompt.name)) },
    damage() {
      world.mark('memory', 'damaged', { how: 'the map is emptied' });
      const names = [...templates.keys()];
      templates.clear();
      names.forEach(show);
    },
  };
}

function watchFiles(world: World): WatchedStore {
  const files = new Map<string, string>();
  const fs = memoryFileSystem(files);
  const show = (path: string, fault = false): void =>
    world.mark('disk', STORED, { heading: path, text: files.get(path), fault });
  const call = <T>(
    name: string,
    input: unknown,
    work: () => Promise<T>,
    returns: (value: T) => string,
  ): Promise<T> => world.network.call('files', 'disk', name, input, work, returns);
  return {
    store: jsonFileStore({
      writeFile: (path, text) =>
        call(
          'writeFile',
          { path, text },
          () => fs.writeFile(path, text).then(() => show(path)),
          () => 'written',
        ),
      readFile: (path) =>
        call(
          'readFile',
          { path },
          () => fs.readFile(path),
          (text) => (text === undefined ? 'no such file' : 'the file’s text'),
        ),
      readdir: (path) =>
        call(
          'readdir',
          { path },
          () => fs.readdir(path),
          ({ length }) => count(length, 'file'),
        ),
    }),
    damage() {
      world.mark('disk', 'damaged', { how: 'files are corrupted' });
      for (const [path, text] of files) {
        files.set(path, text.slice(0, Math.ceil(text.length * 0.6)));
        show(path, true);
      }
    },
  };
}

function watchPostgres(world: World): WatchedStore {
  const database = freshDatabase(world);
  let statements = 0;

  async function logged<Row>(sql: string, values: string[] = []): Promise<Row[]> {
    const heading = `Statement ${++statements}`;
    const show = (outcome: string[], fault = false): void => {
      const bound = values.map((value, index) => `-- $${index + 1} = ${JSON.stringify(value)}`);
      world.mark('database', STORED, { heading, text: [sql, ...bound, ...outcome].join('\n'), fault });
    };
    try {
      const rows = await database<Row>(sql, values);
      show(sql.startsWith('SELECT') ? [`-- gave ${count(rows.length, 'row')}`] : []);
      return rows;
    } catch (error) {
      show([`-- ERROR: ${(error as Error).message}`], true);
      throw error;
    }
  }

  return {
    store: postgresStore(<Row>(sql: string, values?: string[]) =>
      world.network.call(
        'postgres',
        'database',
        /^.*? prompts/.exec(sql)?.[0] ?? sql,
        { sql, values },
        () => logged<Row>(sql, values),
        ({ length }) => (sql.startsWith('SELECT') ? count(length, 'row') : 'done'),
      ),
    ),
    damage() {
      world.mark('database', 'damaged', { how: 'the table is dropped' });
      return logged('DROP TABLE IF EXISTS prompts');
    },
  };
}

export const WATCHED: Record<StoreId, (world: World) => WatchedStore> = {
  memory: watchMemory,
  files: watchFiles,
  postgres: watchPostgres,
};
