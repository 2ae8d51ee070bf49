/** The results of two decks that played a field on the same shuffles, for people. */
import type { Compared } from '../../report/sections.ts';
import { describeChange } from '../../sim/matches/plan-file.ts';
import { percent, table, whole, withRemarks } from '../text.ts';
import { points, rateOf } from './run-text.ts';

export function comparisonTable({ names, comparison, field, cautions }: Compared): string[] {
  const shareOf = (opponent: number): number =>
    field[0]!.matchups.find((matchup) => matchup.opponent === opponent)!.share;
  const rows = comparison.against.map((part, index) => [
    names[2 + index]!,
    percent(shareOf(2 + index)),
    whole(part.pairs),
    rateOf(part.base),
    rateOf(part.variant),
    points(part.difference),
    part.interval.map(points).join(' to '),
  ]);
  if (rows.length > 1) {
    const { pairs, difference, interval } = comparison;
    const rates = field.map(({ winRate }) => percent(winRate ?? NaN));
    rows.push([
      'All',
      '',
      whole(pairs),
      ...rates,
      points(difference),
      interval.map(points).join(' to '),
    ]);
  }
  const heading = ['Against', 'Share', 'Pairs', 'Base', 'Variant', 'Points', '95% interval'];
  return withRemarks(table([heading, ...rows], 1), cautions.slice(2));
}

export function describeComparison(compared: Compared): string[] {
  const { names, changes, comparison, cautions, isOfMatches } = compared;
  const { pairingGain, gained, lost } = comparison;
  const gain = pairingGain?.toFixed(1);
  const [one, many] = isOfMatches ? ['match', 'matches'] : ['game', 'games'];
  return [
    `Base     ${names[0]}  ${cautions[0]}`.trimEnd(),
    `Variant  ${names[1]}: ${changes.map(describeChange).join(', ') || 'the same cards'}  ${cautions[1]}`.trimEnd(),
    '',
    ...comparisonTable(compared),
    '',
    verdictOf(compared),
    `It won ${whole(gained)} ${gained === 1 ? one : many} that the base did not, and the base won ${whole(lost)} that it did not.`,
    ...(gain ? [`Without common shuffles, this would take ${gain} times as many games.`] : []),
  ];
}

function verdictOf({ comparison, changes, isOfMatches }: Compared): string {
  const [low, high] = comparison.interval;
  // In matches, the sideboards may be what differs.
  if (changes.length === 0 && !isOfMatches) return 'The variant is the same deck.';
  if (low > 0) return 'The variant is better.';
  if (high < 0) return 'The variant is worse.';
  return 'The variant may be better or worse. More games, or --precision, narrow the interval.';
}
