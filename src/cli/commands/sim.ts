import { InputError } from '../../model/errors.ts';
import { deckSections } from '../../report/sections.ts';
import { deckFigures } from '../../sim/index.ts';
import { BUNDLED_DECKS } from '../inputs.ts';
import { conduct } from '../lab/experiment.ts';
import { distinctNames, readDecks } from '../lab/files.ts';
import type { LabOptions } from '../lab/flags.ts';
import { describeDecks } from '../lab/sim-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';

export interface SimOptions extends LabOptions {
  readonly goldfish?: boolean;
  readonly table?: boolean;
  readonly byCard?: boolean;
}

export async function sim(paths: readonly string[], options: SimOptions): Promise<CommandOutput> {
  const { goldfish, table, byCard = false } = options;
  if (paths.length === 1 && !goldfish) {
    throw new InputError(
      'A game needs two or more decks, but one was given. ' +
        'Add an opponent, name the deck twice for a mirror match, or use --goldfish.',
    );
  }
  const inputs = paths.length > 0 ? paths : BUNDLED_DECKS;
  const ruleset = await readRuleset(options);
  const decks = await readDecks(inputs, options, ruleset);
  const names = decks.map(({ name }) => name);
  const entrants = distinctNames(names);
  // Commander is played around one table, and so is any game that two cannot play.
  const needsTable =
    ruleset !== undefined &&
    decks.length > 2 &&
    (ruleset.deck.commander || ruleset.players.min > 2);
  const opposed = table || needsTable ? 'table' : 'matrix';
  const title = names.length === 2 ? names.join(' against ') : `${names.length} decks`;
  return conduct(
    {
      title: goldfish ? `Goldfish: ${names.join(', ')}` : title,
      plan: {
        ruleset,
        decks: decks.map(({ cards }) => cards),
        design: { kind: goldfish ? 'goldfish' : opposed },
      },
      entrants,
      inputs,
      findings: ({ tally, figures: { bots } }) => {
        const figures = deckFigures(tally);
        return {
          json: { decks: names, ...figures },
          lines: describeDecks({ decks: names, bots, ...figures }, byCard),
          sections: deckSections(entrants, figures),
        };
      },
    },
    options,
  );
}
