/** The results against a field, for people. */
import type { FieldFigures } from '../../sim/index.ts';
import { percent, table, whole, withRemarks } from '../text.ts';
import { rangeOf } from './run-text.ts';

/** `noun` is what was counted: games or matches. */
export function describeField(
  names: readonly string[],
  field: readonly FieldFigures[],
  cautions: readonly string[],
  noun: string,
): string[] {
  if (field.length === 0) return [];
  const bestFirst = [...field.keys()].sort(
    (one, other) => (field[other]!.winRate ?? 0) - (field[one]!.winRate ?? 0),
  );
  const named = (matchup: FieldFigures['matchups'][number] | undefined): string =>
    matchup ? `${names[matchup.opponent]} ${percent(matchup.winRate!)}` : '-';
  const rows = bestFirst.map((deck) => {
    const { winRate, interval, matchups } = field[deck]!;
    const met = matchups.filter(({ games }) => games > 0);
    return [
      names[deck]!,
      percent(winRate ?? NaN),
      rangeOf(interval),
      named(met[0]),
      named(met.at(-1)),
    ];
  });
  const heading = [
    'Against the field',
    `${noun} won`,
    '95% interval',
    'Best matchup',
    'Worst matchup',
  ];
  const summary = withRemarks(
    table([heading, ...rows], 1),
    bestFirst.map((deck) => cautions[deck]!),
  );
  // Decks that are each other's field have a matrix further down.
  const isOwnField = field.length === names.length;
  const details = isOwnField
    ? []
    : bestFirst.map((deck) => matchupTable(names, deck, field[deck]!, cautions, noun));
  return [summary, ...details].flatMap((part) => [...part, '']);
}

function matchupTable(
  names: readonly string[],
  deck: number,
  { matchups }: FieldFigures,
  cautions: readonly string[],
  noun: string,
): string[] {
  const rows = matchups.map(({ opponent, share, games, winRate, interval }) => [
    names[opponent]!,
    percent(share),
    whole(games),
    percent(winRate ?? NaN),
    rangeOf(interval),
  ]);
  const lines = table(
    [[`${names[deck]} against`, 'Share', noun, 'Won', '95% interval'], ...rows],
    1,
  );
  return withRemarks(
    lines,
    matchups.map(({ opponent }) => cautions[opponent]!),
  );
}
