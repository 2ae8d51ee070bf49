/**
 * The store's version is the number of these that it has been through. A release only adds to the
 * list, and a change to the JSON in a column needs one as much as a change to the tables.
 */
import type { Database } from 'better-sqlite3';
import { InputError } from '../../model/errors.ts';

export const MIGRATIONS = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     maker TEXT NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE INDEX rooms_by_maker ON rooms (maker);
   CREATE TABLE expiries (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     time INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE games (
     id TEXT PRIMARY KEY,
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     version INTEGER NOT NULL,
     arrangement TEXT NOT NULL,
     start TEXT NOT NULL
   ) STRICT;
   CREATE INDEX games_by_room ON games (room);
   CREATE TABLE entries (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     place INTEGER NOT NULL,
     entry TEXT NOT NULL,
     PRIMARY KEY (game, place)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE states (
     game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
     state TEXT NOT NULL
   ) STRICT;
   CREATE TABLE checkpoints (
     game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
     entries INTEGER NOT NULL,
     save TEXT NOT NULL
   ) STRICT;`,
];

/** All of them are made, or none. */
export function migrate(database: Database, migrations: readonly string[] = MIGRATIONS): void {
  const version = database.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new InputError(
      `${database.name} was written by a newer apnap. Update, or give another folder with --data.`,
    );
  }
  database.transaction(() => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
