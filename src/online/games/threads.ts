/**
 * Gives each open game a thread. Most share a few. One with a bot that looks ahead, or one that has
 * held a shared thread too long, gets one of its own.
 */
import { Worker } from 'node:worker_threads';
import { reportFault, valueOf, type Attempted } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import {
  TOO_SLOW,
  type FromThread,
  type GameCommand,
  type GameNews,
  type ToThread,
} from './messages.ts';

/** Even on two cores, since a collection of a small heap is short and holds up few games. */
const SHARED_THREADS = 4;
/** A thread compiles the rules for itself, so another is started only once each has so many games. */
const GAMES_FOR_A_THREAD = 20;
/** Past this, slow games share threads with each other. */
const SLOW_THREADS = 8;
/** So often, a game is not taken for slow if its thread was new or lacked the processor. */
const MOST_EXCUSES = 2;

const FAILED = 'The engine failed.';
const UNOPENED = 'This game cannot be opened. The log of the server has the details.';

export interface GameListener {
  /** Its changes are stored by now. */
  onNews(news: GameNews): void;
  /** The game has been opened afresh, and knows of no viewers. */
  onMoved(): void;
  /** The game has been closed, since not even its stored position can be shown. */
  onLost(): void;
}

interface Thread {
  readonly worker: Worker;
  readonly isForSlowGames: boolean;
  readonly games: Set<OpenGame>;
}

interface OpenGame {
  readonly id: string;
  readonly minutes: number | null;
  readonly listener: GameListener;
  /** The commands that have no reply yet, by their numbers. */
  readonly waiting: Map<number, { command: GameCommand; settle: (reply: Attempted) => void }>;
  excuses: number;
  thread?: Thread;
  halt?: string;
}

export class GameThreads {
  readonly #store: Store;
  readonly #threads = new Set<Thread>();
  readonly #games = new Map<string, OpenGame>();
  #commands = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  open(id: string, minutes: number | null, isSlow: boolean, listener: GameListener): void {
    const game: OpenGame = { id, minutes, listener, waiting: new Map(), excuses: 0 };
    this.#games.set(id, game);
    this.#place(game, isSlow);
  }

  /** Resolves once the command's effect is stored, and the scenes that show it are sent. */
  async ask(id: string, command: GameCommand): Promise<unknown> {
    const game = this.#games.get(id);
    if (game === undefined) return valueOf({ error: UNOPENED });
    const number = ++this.#commands;
    const reply = new Promise<Attempted>((settle) => game.waiting.set(number, { command, settle }));
    this.#post(game, { type: 'command', game: id, number, command });
    return valueOf(await reply);
  }

  /** Commands that have no reply yet are answered with `reply`. */
  close(id: string, reply: Attempted = { value: false }): void {
    const game = this.#games.get(id);
    if (game === undefined) return;
    this.#games.delete(id);
    this.#post(game, { type: 'close', game: id });
    this.#leave(game);
    for (const { settle } of game.waiting.values()) settle(reply);
  }

  async stop(): Promise<void> {
    const threads = [...this.#threads];
    this.#threads.clear();
    this.#games.clear();
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  #post({ thread }: OpenGame, message: ToThread): void {
    thread!.worker.postMessage(message);
  }

  #place(game: OpenGame, isSlow: boolean): void {
    const alike = [...this.#threads].filter(({ isForSlowGames }) => isForSlowGames === isSlow);
    const [emptiest] = alike.sort((one, other) => one.games.size - other.games.size);
    const isFull = alike.length >= (isSlow ? SLOW_THREADS : SHARED_THREADS);
    const hasRoom =
      emptiest !== undefined && emptiest.games.size < (isSlow ? 1 : GAMES_FOR_A_THREAD);
    game.thread = isFull || hasRoom ? emptiest! : this.#start(isSlow);
    game.thread.games.add(game);
    const { id, minutes, halt, waiting } = game;
    const opening = { rows: this.#store.readGame(id), minutes, halt };
    this.#post(game, { type: 'open', game: id, opening });
    for (const [number, { command }] of waiting) {
      this.#post(game, { type: 'command', game: id, number, command });
    }
  }

  #leave(game: OpenGame): void {
    const thread = game.thread!;
    thread.games.delete(game);
    if (!thread.isForSlowGames || thread.games.size > 0) return;
    this.#threads.delete(thread);
    void thread.worker.terminate();
  }

  #start(isForSlowGames: boolean): Thread {
    const worker = new Worker(new URL('./host-games.js', import.meta.url), {
      workerData: { isForSlowGames },
      resourceLimits: {
        maxOldGenerationSizeMb: isForSlowGames ? 512 : 1500,
        maxYoungGenerationSizeMb: isForSlowGames ? 48 : 12,
      },
    });
    const thread: Thread = { worker, isForSlowGames, games: new Set() };
    this.#threads.add(thread);
    worker.on('message', (message: FromThread) => this.#hear(thread, message));
    worker.on('error', (error) => {
      reportFault(error);
      this.#threads.delete(thread);
      for (const game of [...thread.games]) this.#move(game, true, TOO_SLOW);
    });
    return thread;
  }

  #hear(thread: Thread, message: FromThread): void {
    const game = this.#games.get(message.game);
    if (game?.thread !== thread) return;
    if (message.type === 'dropped') {
      const isExcused = message.cause === 'slow thread' && game.excuses++ < MOST_EXCUSES;
      const isSlow = thread.isForSlowGames || !isExcused;
      return this.#move(game, isSlow, message.cause === 'fault' ? FAILED : TOO_SLOW);
    }
    const { news, reply } = message;
    if (news.changes) this.#store.writeGame(game.id, news.changes);
    const asked = reply && game.waiting.get(reply[0]);
    if (reply) game.waiting.delete(reply[0]);
    void this.#store.committed().then(() => {
      if (this.#games.get(game.id) === game) game.listener.onNews(news);
      asked?.settle(reply![1]);
    });
  }

  /** Opens the game again from the store. If it has failed among the slow ones too, it ends. */
  #move(game: OpenGame, isSlow: boolean, why: string): void {
    if (game.halt !== undefined) {
      this.close(game.id, { error: UNOPENED });
      return game.listener.onLost();
    }
    if (game.thread!.isForSlowGames) game.halt = why;
    this.#leave(game);
    this.#place(game, isSlow);
    game.listener.onMoved();
  }
}
