/** What every kind of run says of itself, and the tables that several share. */
import { BOTS } from '../../bots/index.ts';
import { halfWidth } from '../../sim/figures/statistics.ts';
import type { CardFigures, Interval, RunFigures, Split } from '../../sim/index.ts';
import { counted, percent, table, whole } from '../text.ts';
import type { LabOptions } from './flags.ts';

export interface FailedGame {
  game: number;
  error: string;
  /** Its path, or `null` if it could not be saved. */
  replay: string | null;
}

export function rateOf({ wins, games }: Split): string {
  return percent(wins / games);
}

export function rangeOf(interval: Interval): string {
  return interval.map(percent).join('-');
}

/** How far the widest of the intervals reaches to either side, in points. */
export function marginOf(intervals: readonly Interval[]): string {
  return intervals.length === 0
    ? '-'
    : `±${(100 * Math.max(...intervals.map(halfWidth))).toFixed(1)}`;
}

export function points(fraction: number): string {
  return `${fraction < 0 ? '' : '+'}${(100 * fraction).toFixed(1)}`;
}

export function cardTable(heading: string, cards: readonly CardFigures[]): string[] {
  const rows = cards.map(({ name, gamesInHand, winRateInHand, interval }) => [
    name,
    whole(gamesInHand),
    percent(winRateInHand ?? NaN),
    rangeOf(interval),
  ]);
  return table([[heading, 'In hand', 'Won', '95% interval'], ...rows], 1);
}

export function describeRun(
  figures: RunFigures,
  { precision, redis }: Pick<LabOptions, 'precision' | 'redis'>,
  isPlayedOut: boolean,
): string[] {
  const { games, draws, unfinished, errors, meanTurns, seconds, stopped } = figures;
  const lines = [
    `Games   ${whole(games)}${isPlayedOut ? `, with ${counted(draws - unfinished, 'draw')}` : ''}`,
  ];
  if (stopped === 'interrupt') {
    lines.push('Stop    interrupted: these are the games so far');
  } else if (precision !== undefined) {
    const outcome = stopped === 'precision' ? 'was reached' : 'was not reached: raise --games';
    lines.push(`Stop    a precision of ${Number((100 * precision).toPrecision(6))}% ${outcome}`);
  }
  if (unfinished > 0) {
    lines.push(`Limit   ${counted(unfinished, 'game')} ran out of the work budget, with no winner`);
  }
  if (meanTurns !== null && isPlayedOut) {
    const decisions = whole(figures.decisions / (games - errors));
    const { firstPlayerWinRate } = figures;
    if (firstPlayerWinRate !== null)
      lines.push(`Play    whoever went first won ${percent(firstPlayerWinRate)}`);
    lines.push(
      `Length  ${meanTurns.toFixed(1)} turns (every player's) and ${decisions} decisions a game`,
    );
  }
  const rate = figures.gamesPerSecond;
  const workers = counted(figures.workers, redis === undefined ? 'thread' : 'worker');
  return [
    ...lines,
    `Speed   ${rate < 10 ? rate.toFixed(1) : whole(rate)} games/s: ${seconds.toFixed(2)} s on ${workers}`,
    `Seed    ${figures.seed}, digest ${figures.digest}`,
  ];
}

export function describeFailures(
  { errors, bots }: RunFigures,
  failures: readonly FailedGame[],
): string[] {
  if (errors === 0) return [];
  const isOurs = bots.every((bot) => BOTS.has(bot));
  const culprit = isOurs ? 'apnap' : 'your bot or in apnap';
  const lines = ['', `${counted(errors, 'game')} failed through a bug in ${culprit} (in no rate):`];
  for (const { game, error, replay } of failures) {
    lines.push(`  game ${game}: ${error}`);
    if (replay !== null) lines.push(`    ${replay}`);
  }
  if (errors > failures.length) lines.push(`  and ${whole(errors - failures.length)} more`);
  const next = isOurs ? 'Please report it with the file.' : 'Give it your bot with --bots.';
  return [...lines, `"apnap replay FILE" runs a saved game again. ${next}`];
}

/** For the top of a page. Timings are left out, so that a run always gives the same page. */
export function factsOf(figures: RunFigures, isPlayedOut: boolean): string[] {
  const { games, errors, bots, seed, digest, stopped, meanTurns, firstPlayerWinRate } = figures;
  const players = [...new Set(bots)].join(' and ');
  const facts = [
    `${counted(games, 'game')}${isPlayedOut ? `, played by ${players}` : ''}. Seed ${seed}, digest ${digest}.`,
  ];
  if (stopped === 'interrupt') facts.push('The run was interrupted.');
  if (errors > 0) facts.push(`${counted(errors, 'game')} failed, and are in no rate.`);
  if (meanTurns !== null && isPlayedOut)
    facts.push(`A game took ${meanTurns.toFixed(1)} turns, counting every player's.`);
  if (firstPlayerWinRate !== null)
    facts.push(`Whoever went first won ${percent(firstPlayerWinRate)}.`);
  return facts;
}
