/**
 * Fits the forecast to real results, and tests it on each metagame with a fit to the others.
 *
 *     npm run bots:forecast -- RUN.json MATCHUPS.csv [RUN.json MATCHUPS.csv]...
 *
 * A RUN is the output of `apnap sim --json` for a metagame's decks. MATCHUPS has the columns deck,
 * opponent, game_wins and game_losses.
 */
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { DeckFigures } from '../src/sim/figures/decks.ts';
import { CALIBRATION, forecastOf, type Calibration } from '../src/sim/figures/forecast.ts';

/** Two decks, by the first one's games. */
interface Pair {
  readonly wins: number;
  readonly losses: number;
  readonly realGames: number;
  readonly realRate: number;
}

const COVERAGE = 0.8;

function readPairs(runFile: string, realFile: string): Pair[] {
  const run = JSON.parse(readFileSync(runFile, 'utf8')) as DeckFigures & { decks: string[] };
  const names = run.decks.map((deck) => basename(deck, '.txt'));
  const rows = parse<Record<string, string>>(readFileSync(realFile), { columns: true });
  return rows.flatMap(({ deck = '', opponent = '', game_wins, game_losses }) => {
    const [one, other] = [names.indexOf(deck), names.indexOf(opponent)];
    if (one < 0 || other <= one) return [];
    const realGames = Number(game_wins) + Number(game_losses);
    const [wins, losses] = [run.matchups![one]![other]!.wins, run.matchups![other]![one]!.wins];
    return { wins, losses, realGames, realRate: Number(game_wins) / realGames };
  });
}

/** Pairs count by their real games. */
function mean(pairs: readonly Pair[], figure: (pair: Pair) => number): number {
  const total = pairs.reduce((sum, pair) => sum + pair.realGames * figure(pair), 0);
  return total / pairs.reduce((sum, pair) => sum + pair.realGames, 0);
}

function shareHeld(pairs: readonly Pair[], calibration: Calibration): number {
  const held = pairs.filter(({ wins, losses, realRate }) => {
    const [low, high] = forecastOf(wins, losses, calibration).interval;
    return low <= realRate && realRate <= high;
  });
  return held.length / pairs.length;
}

function meanMiss(pairs: readonly Pair[], calibration: Calibration): number {
  return mean(pairs, ({ wins, losses, realRate }) =>
    Math.abs(forecastOf(wins, losses, calibration).rate - realRate),
  );
}

function fitTo(pairs: readonly Pair[]): Calibration {
  const variance = mean(pairs, ({ wins, losses }) => {
    const games = wins + losses;
    return (wins / games - 0.5) ** 2 - (wins * losses) / games ** 2 / (games - 1);
  });
  const spread = Math.sqrt(variance);
  const slopes = Array.from({ length: 101 }, (_, hundredths) => hundredths / 100);
  const misses = slopes.map((slope) => meanMiss(pairs, { slope, spread, error: 0 }));
  const slope = slopes[misses.indexOf(Math.min(...misses))]!;
  let error = 0;
  while (shareHeld(pairs, { slope, spread, error }) < COVERAGE) error += 0.001;
  return { slope, spread, error };
}

function describe(pairs: readonly Pair[], calibration: Calibration): string {
  const offBy = (slope: number): string =>
    (100 * meanMiss(pairs, { ...calibration, slope })).toFixed(2);
  const held = (100 * shareHeld(pairs, calibration)).toFixed(0);
  return `off by ${offBy(calibration.slope)} (guessing 50%: ${offBy(0)}), ${held}% of ${pairs.length} pairs held`;
}

const files = process.argv.slice(2);
const metagames = files.flatMap((file, index) =>
  index % 2 === 0 ? { file, pairs: readPairs(file, files[index + 1]!) } : [],
);
for (const { file, pairs } of metagames) {
  const others = metagames.flatMap((other) => (other.pairs === pairs ? [] : other.pairs));
  if (others.length > 0)
    console.log(`${file}, fitted to the others: ${describe(pairs, fitTo(others))}`);
  console.log(`${file}, as shipped: ${describe(pairs, CALIBRATION)}`);
}
console.log('Fitted to all:', fitTo(metagames.flatMap(({ pairs }) => pairs)));
