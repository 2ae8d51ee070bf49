import { DEFAULT_BOT } from '../../bots/index.ts';
import { findRuleset } from '../../engine/rulesets/load.ts';
import { manaSections } from '../../report/mana-sections.ts';
import type { ByOrder, Chance, ManaFigures } from '../../sim/index.ts';
import { gamesOfMana, planMana, type ManaQuestion } from '../../sim/mana/design.ts';
import { isLand } from '../../sim/mana/sources.ts';
import { readDeck, readPool } from '../inputs.ts';
import { conduct } from '../lab/experiment.ts';
import { namedDeck } from '../lab/files.ts';
import { DEFAULT_MANA_GAMES, type LabOptions } from '../lab/flags.ts';
import { describeMana } from '../lab/mana-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';

export interface ManaOptions extends LabOptions, ManaQuestion {}

const BY_TURN = ['landDrops', 'colorScrew', 'flood'] as const;

export async function deckMana(path: string, options: ManaOptions): Promise<CommandOutput> {
  const list = await readDeck(path);
  const given = await readRuleset(options);
  const ruleset = given ?? (list.commanders.length > 0 ? findRuleset('commander') : undefined);
  const deck = namedDeck(list, path, await readPool(options), ruleset);
  const plan = planMana(deck.cards, options, ruleset);
  const names = plan.decks.map((cards) => `${deck.name}, ${cards.filter(isLand).length} lands`);
  const games = options.games ?? (options.precision === undefined ? DEFAULT_MANA_GAMES : undefined);
  return conduct(
    {
      title: `The mana of ${deck.name}`,
      plan: { ...plan, names },
      decks: [deck],
      bot: DEFAULT_BOT,
      inputs: [],
      trials: (own) => gamesOfMana(plan.decks.length, own),
      findings: ({ tally }) => {
        const figures = tally.mana!.figures();
        return {
          json: { deck: deck.name, ...jsonOf(figures) },
          lines: describeMana(deck.name, figures),
          sections: manaSections(deck.name, figures),
        };
      },
    },
    { ...options, games },
  );
}

/** The chances by turn are plain lists of numbers, and their intervals stand apart. */
function jsonOf(figures: ManaFigures): object {
  const byTurn = <Key extends keyof Chance>(key: Key): Record<string, ByOrder<Chance[Key][]>> =>
    Object.fromEntries(
      BY_TURN.map((name) => {
        const { onThePlay, onTheDraw } = figures[name];
        const pick = (chance: Chance): Chance[Key] => chance[key];
        return [name, { onThePlay: onThePlay.map(pick), onTheDraw: onTheDraw.map(pick) }];
      }),
    );
  return { ...figures, ...byTurn('rate'), intervals: byTurn('interval') };
}
