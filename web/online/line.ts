/** The connection to `apnap host`. A request is sent again until it has a reply. */
import { io, type Socket } from 'socket.io-client';
import type {
  ClientEvents,
  ClientRequest,
  ServerEvents,
  ServerReply,
} from '../../src/table/online.ts';
import { ownToken } from './kept.ts';

/** The server's limit, in characters. */
const LONGEST_MESSAGE = 150_000;
/** In milliseconds. */
const RETRY = 5000;

export interface LineListener {
  /** What must be granted on each new connection before anything else is sent. */
  greeting?: () => ClientRequest;
  /** `problem` is why there is no connection, or `null` once there is one. */
  onStatus: (problem: string | null) => void;
  onRefused?: (reason: string) => void;
}

interface Pending {
  text: string;
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

export class Line {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly #pending = new Set<Pending>();
  #isReady = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor({ greeting, onStatus, onRefused }: LineListener) {
    const socket = io({
      transports: ['websocket'],
      auth: { token: ownToken() },
      forceNew: true,
      reconnectionDelay: 500,
    });
    this.socket = socket;
    const begin = (): void => {
      this.#isReady = true;
      onStatus(null);
      for (const pending of this.#pending) this.#send(pending);
    };
    socket.on('connect', () => {
      if (greeting === undefined) return begin();
      socket.emit('request', JSON.stringify(greeting()), (reply: ServerReply) =>
        'error' in reply ? onRefused?.(reply.error) : begin(),
      );
    });
    socket.on('disconnect', (reason) => {
      this.#isReady = false;
      if (reason !== 'io client disconnect') onStatus('The connection is lost. Trying again…');
    });
    socket.on('connect_error', ({ message }) => {
      // The library tries again by itself, unless the server has said no.
      if (socket.active) return onStatus('The server does not answer. Trying again…');
      onStatus(message);
      this.#retry = setTimeout(() => socket.connect(), RETRY);
    });
  }

  ask<Value = unknown>(request: ClientRequest): Promise<Value> {
    const text = JSON.stringify(request);
    if (text.length > LONGEST_MESSAGE) {
      const limit = `${LONGEST_MESSAGE.toLocaleString('en')} characters`;
      return Promise.reject(new Error(`That is more than the server's limit of ${limit}.`));
    }
    return new Promise<unknown>((resolve, reject) => {
      const pending = { text, resolve, reject };
      this.#pending.add(pending);
      if (this.#isReady) this.#send(pending);
    }) as Promise<Value>;
  }

  close(): void {
    clearTimeout(this.#retry);
    this.socket.disconnect();
    const error = new Error('The table was left before the server had answered.');
    for (const { reject } of this.#pending) reject(error);
    this.#pending.clear();
  }

  #send(pending: Pending): void {
    this.socket.emit('request', pending.text, (reply) => {
      this.#pending.delete(pending);
      if ('error' in reply) pending.reject(new Error(reply.error));
      else pending.resolve(reply.value);
    });
  }
}
