/**
 * The rooms and their games on disk. Writes that come together share one commit, and so one wait
 * for the disk. Nothing is sent to a browser before `committed` has resolved.
 */
import type { Database, Statement } from 'better-sqlite3';
import type { Deal } from '../../table/play/dealing.ts';
import { GAME_VERSION } from '../../table/play/stored.ts';
import type { GameChanges, GameRows } from '../games/messages.ts';
import type { RoomRecord } from '../rooms/record.ts';

export class Store {
  readonly #database: Database;
  readonly #onFailure: (error: Error) => void;
  readonly #statements = new Map<string, Statement>();
  #commit = Promise.resolve();
  #hasFailed = false;

  /** After a write has failed, the memory is ahead of the disk, and the server must end. */
  constructor(database: Database, onFailure: (error: Error) => void) {
    this.#database = database;
    this.#onFailure = onFailure;
  }

  /** Resolves once all writes so far are on the disk. It never does if one has failed. */
  committed(): Promise<void> {
    return this.#commit;
  }

  async close(): Promise<void> {
    await this.#commit;
    this.#database.close();
  }

  /** In all, or of one maker. */
  countRooms(maker?: string): number {
    return maker === undefined
      ? this.#values<number>('SELECT count(*) FROM expiries')[0]!
      : this.#values<number>('SELECT count(*) FROM rooms WHERE maker = ?', maker)[0]!;
  }

  expiredRooms(now: number): string[] {
    return this.#values('SELECT room FROM expiries WHERE time <= ?', now);
  }

  readRoom(id: string): RoomRecord | undefined {
    const [text] = this.#values<string>('SELECT record FROM rooms WHERE id = ?', id);
    return text === undefined ? undefined : (JSON.parse(text) as RoomRecord);
  }

  /** `maker` stands for the address that asked for it. */
  addRoom(room: RoomRecord, maker: string): void {
    this.#write('INSERT INTO rooms VALUES (?, ?, ?)', room.id, maker, JSON.stringify(room));
  }

  /** Its games that are not `kept` are deleted. */
  writeRoom(room: RoomRecord, kept: readonly string[]): void {
    this.#write('UPDATE rooms SET record = ? WHERE id = ?', JSON.stringify(room), room.id);
    this.#write(
      'DELETE FROM games WHERE room = ? AND id NOT IN (SELECT value FROM json_each(?))',
      room.id,
      JSON.stringify(kept),
    );
  }

  setExpiry(room: string, time: number): void {
    this.#write('REPLACE INTO expiries VALUES (?, ?)', room, time);
  }

  deleteRoom(id: string): void {
    this.#write('DELETE FROM rooms WHERE id = ?', id);
  }

  addGame(id: string, room: string, { arrangement, save }: Deal): void {
    const values = [id, room, GAME_VERSION, JSON.stringify(arrangement), save];
    this.#write('INSERT INTO games VALUES (?, ?, ?, ?, ?)', ...values);
  }

  readGame(id: string): GameRows {
    const row = this.#statement(
      `SELECT version, arrangement, start, state, checkpoints.entries AS savedEntries, save
       FROM games LEFT JOIN states ON states.game = id
       LEFT JOIN checkpoints ON checkpoints.game = id WHERE id = ?`,
    ).get(id) as Omit<GameRows, 'entries'>;
    const entries = this.#values<string>(
      'SELECT entry FROM entries WHERE game = ? ORDER BY place',
      id,
    );
    return { ...row, entries };
  }

  writeGame(id: string, { keep, added, state, save }: GameChanges): void {
    this.#write('DELETE FROM entries WHERE game = ? AND place >= ?', id, keep);
    added.forEach((entry, index) => {
      this.#write('INSERT INTO entries VALUES (?, ?, ?)', id, keep + index, entry);
    });
    this.#write(
      'INSERT INTO states VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state',
      id,
      state,
    );
    if (save !== undefined) {
      this.#write('REPLACE INTO checkpoints VALUES (?, ?, ?)', id, keep + added.length, save);
    }
  }

  #statement(sql: string): Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#database.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#statement(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  #write(sql: string, ...parameters: unknown[]): void {
    if (!this.#database.inTransaction) {
      this.#run('BEGIN');
      this.#commit = new Promise((resolve) => {
        setImmediate(() => {
          if (this.#run('COMMIT')) resolve();
        });
      });
    }
    this.#run(sql, parameters);
  }

  #run(sql: string, parameters: unknown[] = []): boolean {
    try {
      if (!this.#hasFailed) this.#statement(sql).run(...parameters);
    } catch (error) {
      this.#hasFailed = true;
      this.#onFailure(error as Error);
    }
    return !this.#hasFailed;
  }
}
