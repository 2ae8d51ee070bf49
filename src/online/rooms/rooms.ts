/** All the rooms: it makes them, reads them when they are visited, and lets the idle ones go. */
import { createHash } from 'node:crypto';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import type { RoomSettings } from '../../table/online.ts';
import { LIMITS } from '../limits.ts';
import { newRoom } from './changes.ts';
import { isPod } from './record.ts';
import { expiryOf, Room, type Services } from './room.ts';

/** 132 bits, in base64. */
const ID_LENGTH = 22;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export class Rooms {
  readonly #services: Services;
  readonly #ruleset: Ruleset | null;
  readonly #open = new Map<string, Room>();

  /** `ruleset` is that of `--rules`. */
  constructor(services: Services, ruleset: Ruleset | null) {
    this.#services = services;
    this.#ruleset = ruleset;
  }

  /** Returns the room's id. The same request gives the same room. */
  async create(
    key: string,
    address: string,
    request: string,
    settings: RoomSettings,
  ): Promise<string> {
    const { store, desk } = this.#services;
    const { kind, cards, seats } = settings;
    const id = hashOf(`${key} ${request}`).slice(0, ID_LENGTH);
    const room = newRoom(id, key, settings, this.#formatFor(settings));
    // A set or a cube that cannot be opened is refused now, and not once everyone has sat down.
    if (kind === 'draft' || kind === 'sealed') await desk.run('openPod', kind, cards!, seats);
    if (store.readRoom(id) === undefined) {
      const maker = hashOf(address);
      if (store.countRooms() >= LIMITS.rooms) {
        throw new InputError(`This server has ${LIMITS.rooms} tables, which is the limit.`);
      }
      if (store.countRooms(maker) >= LIMITS.roomsOfAnAddress) {
        const limit = `${LIMITS.roomsOfAnAddress} tables, which is the limit`;
        throw new InputError(`Your address has made ${limit}. Close one that is over.`);
      }
      store.addRoom(room, maker);
      store.setExpiry(id, expiryOf(room));
    }
    await store.committed();
    return id;
  }

  find(id: string): Room {
    if (!this.#open.has(id)) {
      const record = this.#services.store.readRoom(id);
      if (record === undefined) {
        throw new InputError(
          'There is no such table. It was closed or has expired, or the link is not whole.',
        );
      }
      const lost = 'A game of this table cannot be opened. The log of the server has the details.';
      this.#open.set(id, new Room(record, this.#services, () => this.#forget(id, lost)));
    }
    return this.#open.get(id)!;
  }

  async delete(id: string, reason: string): Promise<void> {
    const { store } = this.#services;
    this.#forget(id, reason);
    store.deleteRoom(id);
    await store.committed();
  }

  /** Deletes the expired rooms, and takes those that nobody visits out of the memory. */
  async sweep(): Promise<void> {
    for (const id of this.#services.store.expiredRooms(Date.now())) {
      await this.delete(id, 'This table was idle for too long, and has expired.');
    }
    for (const [id, room] of this.#open) {
      if (room.isUnused) await room.checkpoint();
      if (room.isUnused) this.#forget(id, '');
    }
  }

  async checkpoint(): Promise<void> {
    await Promise.all([...this.#open.values()].map((room) => room.checkpoint()));
  }

  forgetAll(): void {
    for (const id of this.#open.keys()) this.#forget(id, '');
  }

  #forget(id: string, reason: string): void {
    this.#open.get(id)?.close(reason);
    this.#open.delete(id);
  }

  /** That of `--rules` takes the place of the usual one, unless only one of them has commanders. */
  #formatFor(settings: RoomSettings): string {
    const isCommander = settings.kind === 'commander';
    if (this.#ruleset?.deck.commander === isCommander) return this.#ruleset.name;
    if (isCommander) return 'commander';
    return isPod(settings) ? 'limited' : 'magic';
  }
}
