/** A room while it is in memory: its changes one after another, its deadlines and its visitors. */
import { InputError } from '../../model/errors.ts';
import type { GameMove, RoomChange } from '../../table/online.ts';
import type { Habits, Handle, Intermission } from '../../table/scene.ts';
import type { Desk } from '../desk/desk.ts';
import type { GameThreads } from '../games/threads.ts';
import { LIMITS, TIMES } from '../limits.ts';
import { reportFault } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import { applyChange } from './changes.ts';
import { progress, waitsOf, type Revision, type Wait } from './progress.ts';
import { gameOf, gamesToKeep, matchOf, seatOf, stageOf } from './record.ts';
import type { MatchRecord, RoomRecord } from './record.ts';
import { roundKeyOf, Tables, viewerIn } from './tables.ts';
import { viewRoom } from './view.ts';
import type { Visitor } from './visitor.ts';

const CHANGES_REMEMBERED = 200;
/** In milliseconds: how often moves put off a room's expiry. */
const RENEWAL = 60_000;
const RETRY = 10_000;

export interface Services {
  readonly store: Store;
  readonly desk: Desk;
  readonly threads: GameThreads;
}

export function expiryOf({ stage }: RoomRecord): number {
  return Date.now() + (stage === 'seating' ? TIMES.idleBeforeStart : TIMES.idleAfterStart);
}

export class Room {
  readonly #services: Services;
  readonly #visitors = new Set<Visitor>();
  readonly #tables: Tables;
  readonly #deadlines = new Map<string, { wait: Wait; time: number; timer: NodeJS.Timeout }>();
  /** When each player was last here, if that was since the room was read. */
  readonly #lastSeen = new Map<string, number>();
  readonly #readAt = Date.now();
  #record: RoomRecord;
  #changes: Promise<unknown> = Promise.resolve();
  #usedAt = Date.now();
  #renewedAt = 0;
  #isClosed = false;

  /** `onLost` is called if one of its games cannot be opened. */
  constructor(record: RoomRecord, services: Services, onLost: () => void) {
    this.#record = record;
    this.#services = services;
    this.#tables = new Tables(services.threads, this.#visitors, {
      onLost,
      onResult: (game, result) => {
        this.#reviseUnasked(({ room }) => {
          const match = room.matches.find((one) => gameOf(one) === game);
          if (match) match.result = result;
        });
      },
    });
  }

  get owner(): string {
    return this.#record.owner;
  }

  get isUnused(): boolean {
    return this.#visitors.size === 0 && Date.now() - this.#usedAt > TIMES.unvisited;
  }

  enter(visitor: Visitor): void {
    const isGuest = ({ key }: Visitor): boolean =>
      key !== this.owner && seatOf(this.#record, key) === null;
    if (isGuest(visitor) && [...this.#visitors].filter(isGuest).length >= LIMITS.spectators) {
      throw new InputError(`This table has ${LIMITS.spectators} spectators, which is the limit.`);
    }
    this.#visitors.add(visitor);
    this.#publish();
  }

  leave(visitor: Visitor): void {
    this.#usedAt = Date.now();
    if (seatOf(this.#record, visitor.key) !== null) this.#lastSeen.set(visitor.key, Date.now());
    if (this.#visitors.delete(visitor)) this.#publish();
  }

  change({ key }: Visitor, id: string, change: RoomChange): Promise<void> {
    return this.#revise(async (revision) => {
      const { room } = revision;
      if (room.done.includes(id)) return;
      await applyChange(revision, { key, isLongGone: (seat) => this.#isLongGone(seat) }, change);
      room.done = [...room.done, id].slice(-CHANGES_REMEMBERED);
    });
  }

  watch(visitor: Visitor, match: number): void {
    visitor.wanted = { round: roundKeyOf(this.#record), match };
    this.#publish();
  }

  async adopt(visitor: Visitor, habits: Habits): Promise<void> {
    visitor.habits = habits;
    const own = this.#placeOf(visitor);
    if (own) await this.#tables.ask(gameOf(own.match), { type: 'habits', seat: own.seat, habits });
  }

  /** Gives `false` for a move that was made before, or that the game has gone past. */
  async move(visitor: Visitor, id: string, game: string, move: GameMove): Promise<unknown> {
    const own = this.#placeOf(visitor);
    if (own === undefined) throw new InputError('You have no seat in that game.');
    if (gameOf(own.match) !== game) return false;
    if (Date.now() - this.#renewedAt > RENEWAL) this.#renew(this.#record);
    return this.#tables.ask(game, { type: 'move', seat: own.seat, id, move });
  }

  async reasons({ shown }: Visitor, game: string, handle: Handle): Promise<unknown> {
    const reasons =
      shown?.game === game &&
      (await this.#tables.ask(game, { type: 'reasons', viewer: shown.viewer, handle }));
    return reasons || { layers: [], refusals: [] };
  }

  async intermission(visitor: Visitor): Promise<Intermission> {
    const own = this.#placeOf(visitor);
    if (own === undefined || stageOf(own.match) !== 'sideboarding') {
      throw new InputError('No match is waiting for its next game.');
    }
    const { match, seat } = own;
    const sideboard = await this.#services.desk.run(
      'sideboardOf',
      match.soFar,
      match.result!,
      seat,
    );
    return { key: gameOf(match), sideboards: [sideboard] };
  }

  async replay({ key }: Visitor, game: string): Promise<string> {
    if (!this.#record.replays.some((one) => one.game === game && one.keys.includes(key))) {
      throw new InputError('A replay is only for those who played, once their match is over.');
    }
    const { desk, store } = this.#services;
    return desk.replay(store.readGame(game));
  }

  /** Stores the present position of each game, once the changes under way are made. */
  async checkpoint(): Promise<void> {
    await this.#changes;
    await this.#tables.checkpoint();
  }

  /** Its visitors, if it has any, are told why. */
  close(reason: string): void {
    this.#isClosed = true;
    for (const { send } of this.#visitors) send('closed', reason);
    this.#visitors.clear();
    this.#tables.close();
    for (const { timer } of this.#deadlines.values()) clearTimeout(timer);
  }

  /** The visitor's match, and their seat in its games. */
  #placeOf({ key }: Visitor): { match: MatchRecord; seat: number } | undefined {
    const match = matchOf(this.#record, seatOf(this.#record, key));
    return match && { match, seat: viewerIn(this.#record, match, key) };
  }

  #isLongGone(seat: number): boolean {
    const key = this.#record.seats[seat]!.key!;
    if ([...this.#visitors].some((visitor) => visitor.key === key)) return false;
    return Date.now() - (this.#lastSeen.get(key) ?? this.#readAt) >= TIMES.absence;
  }

  #renew(room: RoomRecord): void {
    this.#renewedAt = Date.now();
    this.#services.store.setExpiry(room.id, expiryOf(room));
  }

  /** Resolves once the change is stored, and everyone has been told of it. */
  #revise(change: (revision: Revision) => Promise<void> | void): Promise<void> {
    const { store, desk } = this.#services;
    const made = this.#changes.then(async () => {
      const revision: Revision = { room: structuredClone(this.#record), deals: new Map(), desk };
      const { room, deals } = revision;
      await change(revision);
      await progress(revision);
      if (this.#isClosed) throw new InputError('The table is closed.');
      for (const [game, deal] of deals) store.addGame(game, room.id, deal);
      // The games that are open now may still have something to store.
      store.writeRoom(room, [...gamesToKeep(room), ...this.#record.matches.map(gameOf)]);
      this.#renew(room);
      await store.committed();
      this.#record = room;
      this.#publish();
    });
    this.#changes = made.catch(() => undefined);
    return made;
  }

  /** Nobody would ask again if this failed, so it is tried again. */
  #reviseUnasked(change: (revision: Revision) => Promise<void> | void): void {
    this.#revise(change).catch((error: unknown) => {
      if (this.#isClosed) return;
      reportFault(error);
      setTimeout(() => this.#reviseUnasked(change), RETRY).unref();
    });
  }

  /** They are not stored, so nobody loses time while the server is down. */
  #setDeadlines(): void {
    const waits = waitsOf(this.#record);
    for (const [key, { timer }] of this.#deadlines) {
      if (waits.some((wait) => wait.key === key)) continue;
      clearTimeout(timer);
      this.#deadlines.delete(key);
    }
    for (const wait of waits.filter(({ key }) => !this.#deadlines.has(key))) {
      const giveUp = async (revision: Revision): Promise<void> => {
        if (this.#deadlines.has(wait.key)) await wait.giveUp(revision);
      };
      const timer = setTimeout(() => this.#reviseUnasked(giveUp), wait.milliseconds);
      this.#deadlines.set(wait.key, { wait, timer, time: Date.now() + wait.milliseconds });
    }
  }

  #publish(): void {
    if (this.#isClosed) return;
    const room = this.#record;
    const present = new Set([...this.#visitors].map(({ key }) => key));
    this.#tables.arrange(room);
    this.#setDeadlines();
    for (const visitor of this.#visitors) {
      const view = { ...viewRoom(room, visitor.key, present), shown: visitor.shown?.game ?? null };
      const due = [...this.#deadlines.values()].find(({ wait }) =>
        wait.seats.includes(view.you ?? -1),
      );
      const text = JSON.stringify(view);
      if (text !== visitor.lastView) {
        visitor.send('room', { ...view, deadline: due ? due.time - Date.now() : null });
      }
      const lines = room.chat.filter(({ id }) => id > (visitor.lastLine ?? 0));
      if (lines.length > 0) visitor.send('chat', lines);
      visitor.lastView = text;
      visitor.lastLine = room.chat.at(-1)?.id;
    }
  }
}
