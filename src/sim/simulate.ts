import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { DEFAULT_BOT, botNamed } from '../bots/index.ts';
import { prepare } from '../engine/setup.ts';
import { InputError } from '../model/errors.ts';
import { playBatch, type Runner } from './batch.ts';
import { MOST_GAMES, MOST_WORKERS } from './limits.ts';
import { nameOfBot, type Match } from './match.ts';
import { replayOf, type Replay } from './replay/format.ts';
import { batchSizeFor, batchesInOrder } from './schedule.ts';
import { Tally, type Figures } from './tally.ts';

export interface SimulationOptions {
  /** They all sit at one table. */
  readonly decks: Match['decks'];
  readonly games: number;
  /** The default is 0. */
  readonly seed?: number;
  /** One for each deck, or one for all. A custom bot keeps the run in this thread. */
  readonly bots?: Match['bots'];
  /** The most threads to play on. The default is the number of available cores. */
  readonly workers?: number;
  /** Games in a unit of work. Like `workers`, it changes only the speed. */
  readonly batchSize?: number;
  readonly onProgress?: (gamesPlayed: number) => void;
}

export interface Simulation extends Figures {
  seed: number;
  bots: string[];
  /** The threads that played. */
  workers: number;
  /** From the start of the first game to the end of the last. */
  seconds: number;
  gamesPerSecond: number;
  /** Of the first few games that threw. */
  replays: Replay[];
}

/** A thread with less to do would take longer to start than it saves. */
const FEWEST_GAMES_A_WORKER = 100;

export async function simulate(options: SimulationOptions): Promise<Simulation> {
  const { games, onProgress } = options;
  checkCount('games', games, MOST_GAMES);
  const match = matchOf(options);
  const workers = workersFor(match, options);
  const batchSize = options.batchSize ?? batchSizeFor(games, workers);
  checkCount('games in a batch', batchSize, MOST_GAMES);

  const tally = new Tally(match.decks.length);
  const runner = await startRunner(match, workers);
  try {
    const started = performance.now();
    for await (const batch of batchesInOrder(runner, games, batchSize)) {
      tally.add(batch);
      onProgress?.(tally.games);
    }
    const seconds = (performance.now() - started) / 1000;
    return {
      ...tally.figures(),
      seed: match.seed,
      bots: match.bots.map(nameOfBot),
      workers,
      seconds,
      gamesPerSecond: games / seconds,
      replays: tally.failures.map((failure) => replayOf(match, failure)),
    };
  } finally {
    await runner.close();
  }
}

function checkCount(what: string, count: number, most: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= most) return;
  throw new InputError(`The number of ${what} is ${count}. Give a whole number from 1 to ${most}.`);
}

/** Refuses here what would otherwise count as an error in every game. */
function matchOf({ decks, seed = 0, bots = [DEFAULT_BOT] }: SimulationOptions): Match {
  const seated = bots.length === 1 ? decks.map(() => bots[0]!) : bots;
  const match = { decks, seed, bots: seated };
  prepare(match);
  for (const bot of bots) {
    if (typeof bot === 'string') botNamed(bot);
  }
  if (seated.length !== decks.length) {
    throw new InputError(
      `There are ${bots.length} bots for ${decks.length} decks. ` +
        'Name one for each deck, or one for all.',
    );
  }
  return match;
}

function workersFor(match: Match, { games, workers }: SimulationOptions): number {
  if (workers !== undefined) checkCount('workers', workers, MOST_WORKERS);
  // A function cannot be sent to another thread.
  if (match.bots.some((bot) => typeof bot !== 'string')) return 1;
  const useful = Math.max(1, Math.floor(games / FEWEST_GAMES_A_WORKER));
  return Math.min(workers ?? availableParallelism(), useful);
}

async function startRunner(match: Match, workers: number): Promise<Runner> {
  if (workers > 1) {
    const { startPool } = await import('./pool.ts');
    return startPool(match, workers);
  }
  return {
    capacity: 1,
    // The event loop gets a turn between batches.
    play: (range) => setImmediate().then(() => playBatch(match, range)),
    close: () => Promise.resolve(),
  };
}
