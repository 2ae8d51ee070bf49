import { comparisonSections } from '../../report/sections.ts';
import {
  deckFigures,
  type DeckComparison,
  type DeckList,
  type Difference,
} from '../../sim/index.ts';
import { conduct } from '../lab/experiment.ts';
import { distinctNames, readDecks } from '../lab/files.ts';
import type { LabOptions } from '../lab/flags.ts';
import { rateOf } from '../lab/run-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { counted, table, whole } from '../text.ts';

export interface CompareOptions extends LabOptions {
  readonly against: readonly string[];
}

interface DeckChange {
  name: string;
  /** Negative for copies that the variant lacks. */
  count: number;
}

export async function compare(
  base: string,
  variant: string,
  options: CompareOptions,
): Promise<CommandOutput> {
  const inputs = [base, variant, ...options.against];
  const ruleset = await readRuleset(options);
  const decks = await readDecks(inputs, options, ruleset);
  const names = decks.map(({ name }) => name);
  const entrants = distinctNames(names);
  const changes = changesBetween(decks[0]!.cards, decks[1]!.cards);
  return conduct(
    {
      title: `${entrants[1]} compared with ${entrants[0]}`,
      plan: { ruleset, decks: decks.map(({ cards }) => cards), design: { kind: 'compare' } },
      entrants,
      inputs,
      findings: ({ tally }) => {
        const comparison = tally.pairs.figures(options.against.length);
        const cards = deckFigures(tally).cards.slice(0, 2);
        return {
          json: { decks: names, changes, ...comparison, cards },
          lines: describeComparison(entrants, changes, comparison),
          sections: comparisonSections(entrants, comparison, cards),
        };
      },
    },
    options,
  );
}

function changesBetween(base: DeckList, variant: DeckList): DeckChange[] {
  const counts = new Map<string, number>();
  for (const { name } of base) counts.set(name, (counts.get(name) ?? 0) - 1);
  for (const { name } of variant) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, count]) => ({ name, count }))
    .filter(({ count }) => count !== 0)
    .sort((one, other) => Math.sign(one.count) - Math.sign(other.count));
}

function points(fraction: number): string {
  return `${fraction < 0 ? '' : '+'}${(100 * fraction).toFixed(1)}`;
}

function rowOf(name: string, { pairs, base, variant, difference, interval }: Difference): string[] {
  const range = interval.map(points).join(' to ');
  return [name, whole(pairs), rateOf(base), rateOf(variant), points(difference), range];
}

function describeComparison(
  [base, variant, ...opponents]: readonly string[],
  changes: readonly DeckChange[],
  comparison: DeckComparison,
): string[] {
  const { against, pairingGain, gained, lost } = comparison;
  const swaps = changes.map(({ name, count }) => `${count > 0 ? '+' : ''}${count} ${name}`);
  const rows = against.map((part, index) => rowOf(opponents[index]!, part));
  if (rows.length > 1) rows.push(rowOf('All', comparison));
  const gain = pairingGain?.toFixed(1);
  return [
    `Base     ${base}`,
    `Variant  ${variant}: ${swaps.join(', ') || 'the same cards'}`,
    '',
    ...table([['Against', 'Pairs', 'Base', 'Variant', 'Points', '95% interval'], ...rows], 1),
    '',
    verdictOf(comparison, changes.length > 0),
    `It won ${counted(gained, 'game')} that the base did not, and the base won ${whole(lost)} that it did not.`,
    ...(gain ? [`Without common shuffles, this would take ${gain} times as many games.`] : []),
  ];
}

function verdictOf({ interval: [low, high] }: DeckComparison, differs: boolean): string {
  if (!differs) return 'The variant is the same deck.';
  if (low > 0) return 'The variant is better.';
  if (high < 0) return 'The variant is worse.';
  return 'The variant may be better or worse. More games, or --precision, narrow the interval.';
}
