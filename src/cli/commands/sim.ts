import { DEFAULT_BOT } from '../../bots/index.ts';
import { commandersIn } from '../../model/definition/outside.ts';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { deckSections, fieldSections } from '../../report/sections.ts';
import { deckFigures, type Design } from '../../sim/index.ts';
import { commandersOf } from '../../sim/match.ts';
import type { CardPool } from '../../cards/pool.ts';
import { BUNDLED_DECKS, readPool } from '../inputs.ts';
import { conduct } from '../lab/experiment.ts';
import { describeField } from '../lab/field-text.ts';
import { readField, seatsFor } from '../lab/field.ts';
import { distinctNames, readDecks, type NamedDeck } from '../lab/files.ts';
import type { LabOptions, MatchOptions } from '../lab/flags.ts';
import { readSideboards } from '../lab/sideboards.ts';
import { describeDecks } from '../lab/sim-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { counted } from '../text.ts';

export interface SimOptions extends LabOptions, MatchOptions {
  readonly against?: readonly string[];
  readonly goldfish?: boolean;
  readonly track?: readonly string[];
  readonly table?: boolean;
  readonly byCard?: boolean;
}

export async function sim(words: readonly string[], options: SimOptions): Promise<CommandOutput> {
  const { goldfish, against, track, byCard = false } = options;
  if (track && !goldfish)
    throw new InputError('--track follows cards in games alone. Add --goldfish.');
  if (against && words.length === 0) {
    throw new InputError(
      'Name the deck to test before --against, as in: sim mine.txt --against a.txt b.txt',
    );
  }
  const own = await readField(words.length > 0 ? words : BUNDLED_DECKS);
  const field = against && (await readField(against));
  if (own.paths.length === 1 && !goldfish && !field) {
    throw new InputError(
      'A game needs two or more decks, but one was given. ' +
        'Add an opponent, name the deck twice for a mirror match, or use --goldfish.',
    );
  }
  const ruleset = await readRuleset(options);
  const pool = await readPool(options);
  const decks = await readDecks([...own.paths, ...(field?.paths ?? [])], pool, ruleset);
  const names = decks.map(({ name }) => name);
  const tested = own.paths.length;
  const entrants = [names.slice(0, tested), names.slice(tested)].flatMap(distinctNames);
  const design = goldfish
    ? ({ kind: 'goldfish', tracked: trackedOf(decks, track ?? [], pool, ruleset) } as const)
    : opposedDesign(tested, field?.shares, options, ruleset);
  // Decks that come with shares are a field for each other.
  const isOwnField = design.kind === 'matrix' && new Set(own.shares).size > 1;

  return conduct(
    {
      title: titleOf(design, names),
      plan: { ruleset, decks: decks.map(({ cards }) => cards), design, names: entrants },
      decks,
      inputs: [...own.tables, ...(field?.tables ?? []), ...(options.sideboard ?? [])],
      // The demonstration should answer at once.
      bot: words.length === 0 ? DEFAULT_BOT : undefined,
      prepare: await readSideboards(decks, pool, options),
      findings: ({ tally, figures: { bots } }, cautions) => {
        const figures = deckFigures(tally);
        const rates = isOwnField
          ? names.map((_, deck) => tally.results.field(deck, own.shares, 0))
          : tally.field();
        const noun = figures.matches ? 'Matches' : 'Games';
        const shown = { ...figures, decks: field ? entrants : names, bots, cautions };
        return {
          json: { decks: names, ...figures, ...(rates.length > 0 && { field: rates }) },
          lines: [
            ...describeField(entrants, rates, cautions, noun),
            ...describeDecks(shown, byCard, field ? tested : undefined),
          ],
          sections: [
            ...fieldSections(entrants, rates, cautions, noun),
            ...deckSections(entrants, figures, cautions),
          ],
        };
      },
    },
    options,
  );
}

/** Commander is played around one table, and so is any game that two cannot play. */
function opposedDesign(
  decks: number,
  shares: readonly number[] | undefined,
  { table = false, bestOf = 1 }: SimOptions,
  ruleset: Ruleset | undefined,
): Design {
  const needsTable =
    ruleset !== undefined && ((ruleset.deck.commander && bestOf === 1) || ruleset.players.min > 2);
  if (shares === undefined)
    return { kind: table || (needsTable && decks > 2) ? 'table' : 'matrix' };
  const seats = seatsFor(shares.length, table || needsTable, ruleset);
  return { kind: 'field', contenders: decks, shares, seats };
}

/** The commanders, and the cards that were asked for. */
function trackedOf(
  decks: readonly NamedDeck[],
  typed: readonly string[],
  pool: CardPool,
  ruleset: Ruleset | undefined,
): string[] {
  const asked = typed.map((name) => {
    const card = decks
      .flatMap(({ cards }) => cards)
      .find((one) => one.name === pool.fullName(name));
    if (card === undefined) throw new InputError(`--track: no deck has "${name}". Check the name.`);
    if (card.faces.some(({ types }) => !types.includes('land'))) return card;
    throw new InputError(`--track: "${name}" is a land, and is never cast. Try "apnap deck mana".`);
  });
  const commanders = decks.flatMap(({ cards }) => commandersIn(cards, commandersOf({ ruleset })));
  return [...new Set([...commanders, ...asked].map(({ name }) => name))];
}

function titleOf(design: Design, names: readonly string[]): string {
  if (design.kind === 'goldfish') return `Goldfish: ${names.join(', ')}`;
  if (names.length === 2) return names.join(' against ');
  if (design.kind !== 'field') return `${names.length} decks`;
  const tested = design.contenders === 1 ? names[0] : counted(design.contenders, 'deck');
  return `${tested} against a field of ${design.shares.length}`;
}
