/** How much each move is favoured. It orders the search, and has no say in any verdict. */
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { addFeatures, FEATURES, POLICY_SIZE } from './features.ts';
import { hunchOf } from './hunches.ts';

/** The moves of one decision. */
export interface Menu {
  /** `FEATURES` for each move. */
  readonly features: number[];
  readonly hunches: number[];
}

export interface Choice {
  readonly menu: Menu;
  readonly chosen: number;
}

export function menuOf(game: Rules, question: Question, moves: readonly number[]): Menu {
  const menu: Menu = { features: [], hunches: [] };
  for (const move of moves) {
    const option: Option = question.options[move]!;
    addFeatures(menu.features, game, question, option);
    menu.hunches.push(hunchOf(game, question, option));
  }
  return menu;
}

export class Policy {
  readonly #weights: Float32Array;

  constructor(weights = new Float32Array(POLICY_SIZE)) {
    this.#weights = weights;
  }

  copy(): Policy {
    return new Policy(this.#weights.slice());
  }

  /** What has been learnt about a move. */
  learnt({ features }: Menu, move: number): number {
    let weight = 0;
    for (let index = move * FEATURES; index < (move + 1) * FEATURES; index++) {
      weight += this.#weights[features[index]!]!;
    }
    return weight;
  }

  weights(menu: Menu): number[] {
    return menu.hunches.map((hunch, move) => hunch + this.learnt(menu, move));
  }

  reward({ features }: Menu, move: number, amount: number): void {
    for (let index = move * FEATURES; index < (move + 1) * FEATURES; index++) {
      this.#weights[features[index]!]! += amount / FEATURES;
    }
  }

  /** One step of gradient ascent on the likelihood of these choices. */
  imitate(decisions: readonly Choice[], rate: number): void {
    const odds = decisions.map(({ menu }) => {
      const weights = this.weights(menu);
      const best = Math.max(...weights);
      return weights.map((weight) => Math.exp(weight - best));
    });
    decisions.forEach(({ menu, chosen }, index) => {
      const total = odds[index]!.reduce((sum, one) => sum + one, 0);
      odds[index]!.forEach((one, move) => {
        this.reward(menu, move, rate * (Number(move === chosen) - one / total));
      });
    });
  }
}
