import type { CardDefinition } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import { SLOTS, type PlayerId } from '../model/ids.ts';
import type { RulesModule } from '../model/modules.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { memoize } from '../rules/memo.ts';
import { type CompiledRuleset } from '../rules/turn/ruleset.ts';
import { loadCard, setUp } from '../rules/turn/setup.ts';
import { copyPlayer } from '../state/players.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { GameState } from '../state/state.ts';
import { Zone, zoneIndex } from '../state/zones.ts';
import { loadRules } from './rulesets/load.ts';

/** Everything that decides a game, but for its players' choices. */
export interface GameSetup {
  /** One for each seat, with an entry for each card. A commander comes first. */
  readonly decks: readonly (readonly CardDefinition[])[];
  readonly seed: number;
  /** The seat that plays first. The seed picks one when this is absent (CR 103.1). */
  readonly first?: number;
  /** One that `parseRuleset` returned, or the name of a bundled one. */
  readonly ruleset?: Ruleset | string;
  readonly modules?: readonly RulesModule[];
  /** The seats that pay mana by hand and get priority even when they can only pass. */
  readonly fullControl?: readonly number[];
  /**
   * Skips every decision that has only one option. Who is waited for then tells of hidden cards, so
   * it is for games in which no player sees that.
   */
  readonly quick?: boolean;
  /**
   * @internal Decides all chance in place of the seed, whose 53 bits a player could search for: who
   * starts, each deck's order, and the 128 bits of the generator for later shuffles.
   */
  readonly chance?: Random;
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

/** The effects that a deck's cards name, each with one such card. */
const namedEffects = memoize((deck: readonly CardDefinition[]) =>
  deck.flatMap((card) => loadCard(card).namedEffects.map((name) => ({ name, card }))),
);

function checkEffects(deck: readonly CardDefinition[], { extension }: CompiledRuleset): void {
  const missing = namedEffects(deck).find(({ name }) => !extension?.definesEffect(name));
  if (missing === undefined) return;
  throw new InputError(
    `"${missing.card.name}" has the effect <${missing.name}>, which no module defines. Pass its module in \`modules\`, or with --module FILE or --script FILE.`,
  );
}

function shuffleBy(chance: Random, state: GameState): void {
  for (const seat of state.players.keys()) {
    const library = zoneIndex(Zone.Library, seat as PlayerId);
    state.zones[library] = chance.shuffled(state.zones[library]!);
  }
  const word = (): number => chance.below(2 ** 32) | 0;
  state.random = [word(), word(), word(), word()];
}

export function prepare(setup: GameSetup): { state: GameState; ruleset: CompiledRuleset } {
  const { decks, seed, chance } = setup;
  const ruleset = loadRules(setup.ruleset, setup.modules);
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
  for (const deck of decks) checkEffects(deck, ruleset);
  const coin = chance ?? new Random(seedRandom(seed, FIRST_PLAYER_STREAM));
  const first = setup.first ?? coin.below(decks.length);
  const state = setUp(ruleset, decks, seed, checkSeat(first, decks.length));
  if (chance !== undefined) shuffleBy(chance, state);
  for (const seat of setup.fullControl ?? []) {
    const player = copyPlayer(state.players[checkSeat(seat, decks.length)]!);
    player.fullControl = true;
    state.players[seat] = player;
  }
  return { state, ruleset };
}
