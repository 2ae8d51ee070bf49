/** The game server of `apnap host`, which joins an HTTP server that serves the page. */
import type { Server as HttpServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Server } from 'socket.io';
import { InputError } from '../model/errors.ts';
import type { ClientEvents, ServerEvents } from '../table/online.ts';
import { Connection, type HostSocket, type Identity } from './connection.ts';
import { Desk } from './desk/desk.ts';
import type { HostCards } from './desk/jobs.ts';
import { GameThreads } from './games/threads.ts';
import type { Gate } from './gate.ts';
import { LIMITS, TIMES } from './limits.ts';
import { reportFault } from './refusals.ts';
import { hashOf, Rooms } from './rooms/rooms.ts';
import type { Store } from './store/store.ts';

/** 256 bits, which the browser draws from its secure source. */
const TOKEN = /^[0-9a-f]{64}$/;
/** In milliseconds. */
const HANDSHAKE = 10_000;
const LAST_CHECKPOINTS = 5000;

export interface GameServer {
  stop(): Promise<void>;
}

/** Throws an `InputError` if there is no room for one more. */
function checkRoomFor({ key, address }: Identity, others: readonly Identity[]): void {
  const check = (alike: readonly Identity[], most: number, whose: string): void => {
    if (alike.length < most) return;
    throw new InputError(`${whose} has ${most} connections, which is the limit. Try again later.`);
  };
  check(others, LIMITS.connections, 'This server');
  check(
    others.filter((one) => one.address === address),
    LIMITS.connectionsOfAnAddress,
    'Your address',
  );
  check(
    others.filter((one) => one.key === key),
    LIMITS.connectionsOfAPlayer,
    'This browser',
  );
}

export async function serveGames(
  http: HttpServer,
  gate: Gate,
  store: Store,
  cards: HostCards,
): Promise<GameServer> {
  const services = { store, desk: new Desk(cards), threads: new GameThreads(store) };
  const rooms = new Rooms(services, cards.given.ruleset);
  await rooms.sweep();
  const sweeper = setInterval(() => void rooms.sweep().catch(reportFault), TIMES.unvisited / 2);

  http.maxConnections = 2 * LIMITS.connections;
  const io = new Server<ClientEvents, ServerEvents, object, Identity>(http, {
    // Polling would put a session's id in every address, and so in a proxy's log.
    transports: ['websocket'],
    serveClient: false,
    connectTimeout: HANDSHAKE,
    // In bytes. Below this, a message that is too long is still told so.
    maxHttpBufferSize: 4 * LIMITS.message,
    allowRequest(request, decide) {
      if (!gate.isFromTheTable(request))
        return decide("Only the table's own page may connect.", false);
      gate.count('new connections', gate.addressOf(request)).then(
        () => decide(null, true),
        ({ message }: Error) => decide(message, false),
      );
    },
  });
  const admitted = new Map<HostSocket['conn'], Identity>();
  io.use((socket, next) => {
    const { token } = socket.handshake.auth;
    const { conn } = socket;
    try {
      if (typeof token !== 'string' || !TOKEN.test(token) || admitted.has(conn)) {
        throw new InputError('A connection needs one token of 64 hexadecimal digits.');
      }
      socket.data = { key: hashOf(token), address: gate.addressOf(socket.request) };
      checkRoomFor(socket.data, [...admitted.values()]);
    } catch (error) {
      next(error as Error);
      return void setImmediate(() => conn.close());
    }
    admitted.set(conn, socket.data);
    conn.once('close', () => admitted.delete(conn));
    next();
  });
  io.on('connection', (socket) => new Connection(socket, gate, rooms));

  return {
    async stop() {
      clearInterval(sweeper);
      // The browsers take this for a lost connection, and keep trying.
      io.engine.close();
      await Promise.race([rooms.checkpoint(), setTimeout(LAST_CHECKPOINTS, null, { ref: false })]);
      rooms.forgetAll();
      await Promise.all([services.threads.stop(), services.desk.stop()]);
    },
  };
}
