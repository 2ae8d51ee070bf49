import { fieldOf } from '../field/seating.ts';
import { deckFigures } from './decks.ts';
import { limitedFigures } from './limited.ts';
import { halfWidth, type Interval } from './statistics.ts';
import type { Tally } from './tally.ts';

/** Half the width of the widest of the intervals that answer the run's question. */
export function precisionOf(tally: Tally): number {
  return Math.max(...intervalsOf(tally).map(halfWidth));
}

function intervalsOf(tally: Tally): Interval[] {
  const { kind } = tally.match.design;
  const field = fieldOf(tally.match);
  if (kind === 'compare') return [tally.pairs.figures(field!.shares).interval];
  if (field) return tally.field().map(({ interval }) => interval);
  if (tally.mana) {
    const { onThePlay, onTheDraw } = tally.mana.figures().landDrops;
    return [...onThePlay, ...onTheDraw].map(({ interval }) => interval);
  }
  if (kind === 'limited') return limitedFigures(tally).colorPairs.map(({ interval }) => interval);
  const figures = deckFigures(tally);
  const { intervals, matchups = [] } = figures.matches ?? figures;
  const { goldfish = [] } = figures;
  const parts = [...matchups.flat(), ...goldfish.flatMap(({ turns }) => turns)];
  return [...intervals, ...parts.flatMap((part) => (part ? [part.interval] : []))];
}
