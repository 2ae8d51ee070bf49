/** The figures of `apnap deck mana`, as its games add up. */
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import type { ByOrder, Chance, ManaFigures } from '../../sim/figures/mana.ts';
import type { DeckList, ManaDesign } from '../../sim/match.ts';
import {
  DEFAULT_MANA_QUESTION,
  gamesOfMana,
  ManaTally,
  matchOf,
  planMana,
} from '../../sim/portable.ts';
import { LabRun } from './runs.ts';

export type { ByOrder, Chance };

/** Of the deck itself. The decks with more and fewer lands play some more. */
const GAMES = 2000;

export interface ManaProgress {
  figures: ManaFigures;
  played: number;
  total: number;
  errors: number;
}

export class ManaStudy {
  readonly #run: LabRun;
  readonly #tally: ManaTally;

  constructor(deck: DeckList, ruleset: Ruleset) {
    const match = matchOf(planMana(deck, DEFAULT_MANA_QUESTION, ruleset));
    this.#run = new LabRun(match, DEFAULT_BOT, gamesOfMana(match.decks.length, GAMES));
    this.#tally = new ManaTally(match, match.design as ManaDesign);
  }

  play(milliseconds: number): ManaProgress {
    this.#run.play(milliseconds, (outcome, game) => this.#tally.add(game, outcome, outcome.mana!));
    const { played, total, errors } = this.#run;
    return { figures: this.#tally.figures(), played, total, errors };
  }
}
