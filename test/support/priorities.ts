import { prepare } from '../../src/engine/setup.ts';
import { Rules } from '../../src/rules/rules.ts';
import { advance, take } from '../../src/rules/turn/machine.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { BUNDLED, randomPiles } from './piles.ts';

/** The game and the question at each priority of some seeded random games. */
export function* priorities(games) {
  for (let seed = 0; seed < games; seed++) {
    const { state, ruleset } = prepare(randomPiles(seed, BUNDLED));
    const random = new Random(seedRandom(seed, 3));
    const answer = ({ kind, options }) => (kind === 'mulligan' ? 0 : random.below(options.length));
    const game = new Rules(state, ruleset, { answer, holdsPriority: true });
    for (let question = advance(game); question; question = advance(game)) {
      if (question.kind === 'priority') yield [game, question];
      take(game, question.options[answer(question)]);
    }
  }
}
