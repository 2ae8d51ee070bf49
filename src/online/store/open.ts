/** Opens the SQLite file. Nothing else in the package loads that native module. */
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { InputError } from '../../model/errors.ts';
import { migrate } from './migrations.ts';

export const STORE_FILE = 'host.sqlite';

async function loadSqlite(): Promise<typeof Sqlite> {
  try {
    const { default: Database } = await import('better-sqlite3');
    // Its native part is loaded only when a database is opened.
    new Database(':memory:').close();
    return Database;
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    throw new InputError(
      `"apnap host" needs the package better-sqlite3, which could not be loaded (${cause}). ` +
        'Install apnap again with its optional packages, or run "npm rebuild better-sqlite3". ' +
        'Every other command works without it.',
    );
  }
}

export async function openDatabase(folder: string): Promise<Sqlite.Database> {
  const Database = await loadSqlite();
  const file = join(folder, STORE_FILE);
  try {
    // It holds every hidden card, so it is for its owner alone.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
    const database = new Database(file, { timeout: 0 });
    database.pragma('locking_mode = EXCLUSIVE');
    database.pragma('journal_mode = WAL');
    // A commit waits for the disk, so that it also outlasts a loss of power.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    migrate(database);
    return database;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'SQLITE_BUSY' ? 'another "apnap host" is using it' : message;
    throw new InputError(`${file} cannot be opened: ${cause}. Give another folder with --data.`);
  }
}
