/** Plays the games of a match in order, until there are enough. */
import { InputError } from '../model/errors.ts';
import { MILLISECONDS_TO_CLOSE, unlessAborted } from './abort.ts';
import { MOST_FAILURES_KEPT } from './batch.ts';
import { precisionOf } from './figures/precision.ts';
import { Tally, type Totals } from './figures/tally.ts';
import { MOST_GAMES, MOST_WORKERS } from './limits.ts';
import type { Match } from './match.ts';
import type { GameOutcome } from './outcome.ts';
import { nameOfBot } from './players.ts';
import type { Transcript } from './replay/transcript.ts';
import { batchSizeFor, startRunner, type RunnerChoice } from './runners/choose.ts';
import { batchesInOrder } from './runners/schedule.ts';
import { roundOf } from './seating.ts';

export interface RunOptions extends RunnerChoice {
  /** The trials: games, or best-of matches. With `precision`, the most to play. */
  readonly games: number;
  /** Stop once the intervals reach no further than this to either side. */
  readonly precision?: number;
  /** Is asked after each game, and ends the run as reaching the precision does. */
  readonly isEnough?: () => boolean;
  /** Games in a unit of work. Like `workers`, it changes only the speed. */
  readonly batchSize?: number;
  readonly onProgress?: (gamesPlayed: number) => void;
  /** Hears of each game in order. `null` is one that threw. */
  readonly onGame?: (game: number, outcome: GameOutcome | null) => void;
}

export interface RunFigures extends Totals {
  seed: number;
  bots: string[];
  /** What ended the run. */
  stopped: 'games' | 'precision' | 'interrupt';
  /** The threads that played. */
  workers: number;
  /** From the start of the first game to the end of the last. */
  seconds: number;
  gamesPerSecond: number;
}

export interface Run {
  readonly figures: RunFigures;
  readonly tally: Tally;
  /** Of the first few games that threw. */
  readonly replays: Transcript[];
}

/** Precision is judged after whole rounds, at least this far apart, so no batch size moves it. */
const GAMES_BETWEEN_CHECKS = 100;

export async function runMatch(match: Match, options: RunOptions): Promise<Run> {
  const { games, precision, workers, signal } = options;
  checkCount('games', games, 2 * MOST_GAMES);
  if (workers !== undefined) checkCount('workers', workers, MOST_WORKERS);
  if (options.batchSize !== undefined)
    checkCount('games in a batch', options.batchSize, MOST_GAMES);
  const round = roundOf(match);
  const between = round * Math.ceil(GAMES_BETWEEN_CHECKS / round);

  const tally = new Tally(match);
  const replays: Transcript[] = [];
  const isPrecise = (): boolean =>
    precision !== undefined && tally.trials % between === 0 && precisionOf(tally) <= precision;
  let stopped: RunFigures['stopped'] = 'interrupt';
  const runner = await startRunner(match, games, options);
  try {
    const size = options.batchSize ?? batchSizeFor(match, games, runner, options);
    const started = performance.now();
    for await (const { outcomes, failures } of batchesInOrder(runner, games, size, signal)) {
      for (const outcome of outcomes) {
        options.onGame?.(tally.trials, outcome);
        tally.add(outcome);
        if (isPrecise() || options.isEnough?.()) stopped = 'precision';
        else if (tally.trials === games) stopped = 'games';
        if (stopped !== 'interrupt') break;
      }
      const counted = failures.filter(({ game }) => game < tally.trials);
      replays.push(...counted.slice(0, MOST_FAILURES_KEPT - replays.length));
      options.onProgress?.(tally.trials);
      if (stopped !== 'interrupt') break;
    }
    const seconds = (performance.now() - started) / 1000;
    const figures = {
      ...tally.totals(),
      seed: match.seed,
      bots: match.bots.map(nameOfBot),
      stopped,
      workers: runner.workers,
      seconds,
      gamesPerSecond: tally.games / seconds,
    };
    return { figures, tally, replays };
  } finally {
    await unlessAborted(runner.close(stopped !== 'interrupt'), signal, MILLISECONDS_TO_CLOSE);
  }
}

function checkCount(what: string, count: number, most: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= most) return;
  throw new InputError(`The number of ${what} is ${count}. Give a whole number from 1 to ${most}.`);
}
