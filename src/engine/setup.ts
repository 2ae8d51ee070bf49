import type { CardDefinition } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import { SLOTS, type PlayerId } from '../model/ids.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { MAGIC, compileRuleset, type CompiledRuleset } from '../rules/turn/ruleset.ts';
import { setUp } from '../rules/turn/setup.ts';
import { copyPlayer } from '../state/players.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { GameState } from '../state/state.ts';
import type { RulesModule } from './modules.ts';

/** Everything that decides a game, but for its players' choices. */
export interface GameSetup {
  /** One for each seat, with an entry for each card. */
  readonly decks: readonly (readonly CardDefinition[])[];
  readonly seed: number;
  /** The seat that plays first. The seed picks one when this is absent (CR 103.1). */
  readonly first?: number;
  readonly ruleset?: Ruleset;
  readonly modules?: readonly RulesModule[];
  /** The seats that pay mana by hand and get priority even when they can only pass. */
  readonly fullControl?: readonly number[];
}

/** Half of the object table is kept for tokens and abilities. */
export const MOST_CARDS = SLOTS / 2;

const FIRST_PLAYER_STREAM = -1;

export function checkSeat(seat: number, seats: number): PlayerId {
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) {
    throw new InputError(`There is no player ${seat}. The players are 0 to ${seats - 1}.`);
  }
  return seat as PlayerId;
}

export function prepare(setup: GameSetup): { state: GameState; ruleset: CompiledRuleset } {
  const { decks, seed } = setup;
  const ruleset = compileRuleset(setup.ruleset ?? MAGIC);
  const { min, max } = ruleset.definition.players;
  if (decks.length < min || decks.length > max) {
    throw new InputError(`A game needs ${min} to ${max} decks, but ${decks.length} were given.`);
  }
  if (!Number.isSafeInteger(seed)) {
    throw new InputError(`The seed must be a whole number, but it is ${seed}.`);
  }
  const cards = decks.reduce((sum, deck) => sum + deck.length, 0);
  if (cards > MOST_CARDS) {
    throw new InputError(`The decks have ${cards} cards. A game takes at most ${MOST_CARDS}.`);
  }
  const first =
    setup.first ?? new Random(seedRandom(seed, FIRST_PLAYER_STREAM)).below(decks.length);
  const state = setUp(ruleset, decks, seed, checkSeat(first, decks.length));
  for (const seat of setup.fullControl ?? []) {
    const player = copyPlayer(state.players[checkSeat(seat, decks.length)]!);
    player.fullControl = true;
    state.players[seat] = player;
  }
  return { state, ruleset };
}
