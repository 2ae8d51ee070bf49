import { comparisonSections } from '../../report/sections.ts';
import { deckFigures } from '../../sim/index.ts';
import { changesBetween } from '../../sim/matches/sideboarding.ts';
import { readPool } from '../inputs.ts';
import { describeComparison } from '../lab/comparison-text.ts';
import { conduct } from '../lab/experiment.ts';
import { readField, seatsFor } from '../lab/field.ts';
import { distinctNames, readDecks, type NamedDeck } from '../lab/files.ts';
import type { LabOptions, MatchOptions } from '../lab/flags.ts';
import { readSideboards } from '../lab/sideboards.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';

export interface CompareOptions extends LabOptions, MatchOptions {
  readonly against: readonly string[];
  readonly table?: boolean;
}

/** `variant` is a file, or what makes it of the base. */
export async function compare(
  base: string,
  variant: string | ((base: NamedDeck) => NamedDeck),
  options: CompareOptions,
): Promise<CommandOutput> {
  const { paths, shares, tables } = await readField(options.against);
  const ruleset = await readRuleset(options);
  const pool = await readPool(options);
  const isFile = typeof variant === 'string';
  const decks = await readDecks([base, ...(isFile ? [variant] : []), ...paths], pool, ruleset);
  if (!isFile) decks.splice(1, 0, variant(decks[0]!));
  const names = decks.map(({ name }) => name);
  const entrants = [names.slice(0, 2), names.slice(2)].flatMap(distinctNames);
  const changes = changesBetween(decks[0]!.cards, decks[1]!.cards);
  const seats = seatsFor(paths.length, options.table ?? false, ruleset);
  return conduct(
    {
      title: `${entrants[1]} compared with ${entrants[0]}`,
      plan: {
        ruleset,
        decks: decks.map(({ cards }) => cards),
        design: { kind: 'compare', shares, seats },
        names: entrants,
      },
      decks,
      inputs: [...tables, ...(options.sideboard ?? [])],
      prepare: await readSideboards(decks, pool, options),
      // Each of the two decks plays that many.
      trials: (games) => 2 * games,
      findings: ({ tally }, cautions) => {
        const comparison = tally.pairs.figures(shares);
        const field = tally.field();
        const { cards, matches } = deckFigures(tally);
        const compared = {
          names: entrants,
          changes,
          comparison,
          field,
          cautions,
          isOfMatches: !!matches,
        };
        return {
          json: { decks: names, changes, ...comparison, field, matches, cards: cards.slice(0, 2) },
          lines: describeComparison(compared),
          sections: comparisonSections(compared, cards),
        };
      },
    },
    options,
  );
}
