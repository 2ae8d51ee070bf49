/** The forecast for games between people, beside the bots' own result. */
import type { DeckFigures } from '../../sim/index.ts';
import { percent, table } from '../text.ts';
import { rangeOf, rateOf } from './run-text.ts';

const MEANING = 'The rates above are of games between bots, which exaggerate a matchup.';

/** Each pair once, from the side of the deck that was named first. */
export function describeForecasts(
  decks: readonly string[],
  { matchups = [] }: DeckFigures,
): string[] {
  const rows = matchups.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      if (!cell?.forecast || column < row) return [];
      const { rate, interval } = cell.forecast;
      return [[decks[row]!, decks[column]!, rateOf(cell), percent(rate), rangeOf(interval)]];
    }),
  );
  const heading = ['Forecast for games', 'Against', 'Bots', 'People', '80% interval'];
  return rows.length === 0 ? [] : [MEANING, ...table([heading, ...rows], 2)];
}
