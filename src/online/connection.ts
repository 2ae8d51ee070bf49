/** One browser's connection: it counts and reads each request, and hands it to the room. */
import type { Socket } from 'socket.io';
import { InputError } from '../model/errors.ts';
import type { ClientEvents, ClientRequest, ServerEvents, ServerReply } from '../table/online.ts';
import type { Habits } from '../table/scene.ts';
import type { Gate, Rate } from './gate.ts';
import { LIMITS, RATES } from './limits.ts';
import { refusalOf } from './refusals.ts';
import { parseRequest } from './requests.ts';
import type { Room } from './rooms/room.ts';
import type { Rooms } from './rooms/rooms.ts';
import type { Visitor } from './rooms/visitor.ts';

export interface Identity {
  /** The hash of its token. */
  key: string;
  address: string;
}

export type HostSocket = Socket<ClientEvents, ServerEvents, object, Identity>;

/** The requests that cost more than a move have rates of their own. */
function rateOf(request: ClientRequest): Rate | undefined {
  const { type } = request.type === 'change' ? request.change : request;
  if (type === 'create') return 'new tables';
  if (type === 'chat') return 'chat lines';
  if (type === 'enter' || type === 'watch') return 'visits to tables';
  const isCheap = ['move', 'reasons', 'habits', 'pick'].includes(type);
  return isCheap ? undefined : 'decks and replays';
}

export class Connection {
  readonly #socket: HostSocket;
  readonly #gate: Gate;
  readonly #rooms: Rooms;
  #visit: { id: string; room: Room; visitor: Visitor } | undefined;
  /** The messages since the last one that was within the rate. */
  #excess = 0;

  constructor(socket: HostSocket, gate: Gate, rooms: Rooms) {
    this.#socket = socket;
    this.#gate = gate;
    this.#rooms = rooms;
    // Whatever arrives counts, even if it is no request.
    socket.conn.on('data', () => {
      if (++this.#excess > RATES.requests.points * 2) socket.conn.close(true);
    });
    socket.on('request', (text, reply) => {
      if (typeof reply === 'function') void this.#answer(text).then(reply);
    });
    socket.on('disconnect', () => this.#leave());
  }

  async #answer(text: unknown): Promise<ServerReply> {
    const { id, data } = this.#socket;
    try {
      await this.#gate.count('requests', id);
      await this.#gate.count('requests from one address', data.address);
      this.#excess = 0;
      const request = parseRequest(text);
      const rate = rateOf(request);
      if (rate !== undefined) await this.#gate.count(rate, data.address);
      return { value: await this.#grant(request) };
    } catch (error) {
      return refusalOf(error);
    }
  }

  async #grant(request: ClientRequest): Promise<unknown> {
    const { key, address } = this.#socket.data;
    if (request.type === 'create')
      return this.#rooms.create(key, address, request.id, request.settings);
    if (request.type === 'enter') return this.#enter(request.room, request.habits);
    if (this.#visit === undefined) throw new InputError('You are at no table.');
    const { id, room, visitor } = this.#visit;
    switch (request.type) {
      case 'change':
        return room.change(visitor, request.id, request.change);
      case 'close':
        if (room.owner !== key) throw new InputError('Only the maker of the table can close it.');
        return this.#rooms.delete(id, 'The maker of this table has closed it.');
      case 'habits':
        return room.adopt(visitor, request.habits);
      case 'watch':
        return room.watch(visitor, request.match);
      case 'move':
        return room.move(visitor, request.id, request.game, request.move);
      case 'reasons':
        return room.reasons(visitor, request.game, request.handle);
      case 'intermission':
        return room.intermission(visitor);
      case 'replay':
        return room.replay(visitor, request.game);
    }
  }

  #enter(id: string, habits: Habits): void {
    this.#leave();
    if (this.#socket.disconnected) return;
    const room = this.#rooms.find(id);
    const visitor: Visitor = { key: this.#socket.data.key, habits, send: this.#send };
    room.enter(visitor);
    this.#visit = { id, room, visitor };
  }

  #leave(): void {
    this.#visit?.room.leave(this.#visit.visitor);
    this.#visit = undefined;
  }

  readonly #send: Visitor['send'] = (name, ...values) => {
    const { conn } = this.#socket;
    if (name === 'closed') this.#visit = undefined;
    // A browser that comes back is sent the game as it stands, so nothing is lost by this.
    const { writeBuffer } = conn as unknown as { writeBuffer: unknown[] };
    if (writeBuffer.length > LIMITS.unsentMessages) setImmediate(() => conn.close(true));
    else this.#socket.emit(name, ...values);
  };
}
