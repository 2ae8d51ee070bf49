/** Random play on a board that starts with many permanents. */
import { MAGIC } from '../src/engine/index.ts';
import { prepare } from '../src/engine/setup.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import type { PlayerId } from '../src/model/ids.ts';
import type { Question } from '../src/rules/question.ts';
import { Rules } from '../src/rules/rules.ts';
import { advance, take } from '../src/rules/turn/machine.ts';
import { addCard, loadCard } from '../src/rules/turn/setup.ts';
import { Random, seedRandom } from '../src/state/random.ts';
import { Zone } from '../src/state/zones.ts';
import { deckFrom } from './decks.ts';
import type { Work } from './timing.ts';

const TURNS = 4;
const KINDS = ['Forest', 'Plains', 'Grizzly Bears', 'Serra Angel', "Ajani's Pridemate"];
const LIBRARY = '10 Holy Strength\n10 Giant Growth\n10 Glorious Anthem\n10 Raise the Alarm';

/** Nobody can lose in so few turns. */
const RULESET = { ...MAGIC, startingLife: 1_000_000, mulligan: 'none' as const };

function play(
  board: readonly CardDefinition[],
  library: readonly CardDefinition[],
  seed: number,
): number {
  const { state, ruleset } = prepare({ decks: [library, library], seed, ruleset: RULESET });
  const random = new Random(seedRandom(seed, 9));
  const answer = ({ options }: Question): number => random.below(options.length);
  const game = new Rules(state, ruleset, { answer });
  const permanents = ([0, 1] as PlayerId[]).flatMap((owner) =>
    board.map((card) => addCard(state, loadCard(card), owner, Zone.Battlefield)),
  );
  game.setZone(Zone.Battlefield, state.active, permanents);
  for (let question = advance(game); question && state.turn <= TURNS; question = advance(game)) {
    take(game, question.options[answer(question)]!);
  }
  return TURNS;
}

export function crowdedTurns(permanents: number): Work {
  const each = permanents / 2 / KINDS.length;
  const board = deckFrom(KINDS.map((name) => `${each} ${name}`).join('\n'));
  const library = deckFrom(LIBRARY);
  return (seed) => play(board, library, seed);
}
