/** Plays a turn out once, by a policy, and says how close that came to a win. */
import { WAIT } from '../../../engine/driver.ts';
import { mix } from '../../../model/hash.ts';
import type { Question } from '../../../rules/question.ts';
import { countCounters } from '../../../state/objects.ts';
import { commitmentOf } from '../../trail.ts';
import type { Arena, SearchOutcome } from '../game/arena.ts';
import { WatchingDriver, type SearchStart } from '../game/chance.ts';
import { FEATURES, type Features } from './features.ts';
import { menuOf, type Menu, type Policy } from './policy.ts';

interface PolicyChoice {
  readonly menu: Menu;
  readonly chosen: number;
}

export interface PlayedLine {
  readonly outcome: SearchOutcome;
  readonly score: number;
  /** The same for lines that take the same actions, in any order, and get as far. */
  readonly theme: number;
  /** Every answer, by its place among the options. */
  readonly answers: readonly number[];
  readonly winners: readonly PolicyChoice[];
  readonly defenders: readonly PolicyChoice[];
}

/** What decides a playout. With the same seed, the winner does the same in the same situation. */
export interface PlayoutPlan {
  readonly policy: Policy;
  readonly seed: number;
  readonly defence: Policy;
  /** The defenders' decision to make differently, counted from 0, and the move to make instead. */
  readonly deviation?: readonly [decision: number, move: number];
}

const MOST_DECISIONS = 600;
/** In points of life. A puzzle's answer tends to use all that the player has. */
const WORTH_OF_AN_ACTION = 0.4;

export class Playout extends WatchingDriver {
  readonly #arena: Arena;
  readonly #features: Features;
  readonly #plan: PlayoutPlan;

  readonly #given: readonly number[];
  readonly #answers: number[] = [];
  readonly #winners: PolicyChoice[] = [];
  readonly #defenders: PolicyChoice[] = [];
  readonly #seen = new Map<number, number>();
  readonly #actions = new Set<number>();

  constructor(
    arena: Arena,
    features: Features,
    start: SearchStart,
    given: readonly number[],
    plan: PlayoutPlan,
  ) {
    super(arena.ruleset, start, arena.survey.watchesTopCards);
    this.#arena = arena;
    this.#features = features;
    this.#plan = plan;
    this.#given = given;
  }

  play(): PlayedLine {
    this.run();
    const outcome = this.#arena.outcomeOf(this) ?? 'limit';
    const [answers, winners, defenders] = [this.#answers, this.#winners, this.#defenders];
    const progress = this.#progress(outcome);
    const score = progress + WORTH_OF_AN_ACTION * this.#actions.size - answers.length / 1000;
    const theme = [...this.#actions].reduce(
      (sum, one) => (sum + mix(one, 1)) | 0,
      Math.round(progress),
    );
    return { outcome, score, theme, answers, winners, defenders };
  }

  protected choose(question: Question): number {
    if (question === this.resting && this.game.state.turn > this.#arena.goal.lastTurn) return WAIT;
    const choice = this.#given[this.#answers.length] ?? this.#decide(question);
    if (choice !== WAIT) this.#answers.push(choice);
    return choice;
  }

  #decide(question: Question): number {
    const { options, player } = question;
    if (options.length === 1) return 0;
    const game = this.game;
    const moves: number[] = [];
    for (let index = 0; index < options.length; index++) {
      if (this.#arena.isRelevant(game, question, options[index]!)) moves.push(index);
    }
    if (moves.length === 0 || this.#answers.length > MOST_DECISIONS) return WAIT;
    if (moves.length === 1) return moves[0]!;
    const menu = menuOf(this.#features, game, question, moves);
    const isWinners = player === this.#arena.goal.winner;
    const chosen = isWinners ? this.#sample(menu) : this.#defend(menu);
    (isWinners ? this.#winners : this.#defenders).push({ menu, chosen });
    if (
      isWinners &&
      question.kind === 'priority' &&
      commitmentOf(game, question, options[moves[chosen]!]!)
    )
      this.#actions.add(menu.features[chosen * FEATURES]!);
    return moves[chosen]!;
  }

  /** Adding Gumbel noise and taking the greatest draws a move by its odds. */
  #sample(menu: Menu): number {
    const { policy, seed } = this.#plan;
    const { features } = menu;
    const situation = features[FEATURES - 1]!;
    const visits = this.#seen.get(situation) ?? 0;
    this.#seen.set(situation, visits + 1);
    const weights = policy.weights(menu).map((weight, move) => {
      const exact = features[move * FEATURES + 1]! + (features[move * FEATURES + 2]! << 16);
      const uniform = ((mix(mix(seed + visits, situation), exact) >>> 0) + 0.5) / 2 ** 32;
      return weight - Math.log(-Math.log(uniform));
    });
    return greatest(weights);
  }

  #defend(menu: Menu): number {
    const { defence, deviation } = this.#plan;
    if (deviation?.[0] === this.#defenders.length) return deviation[1];
    return greatest(defence.weights(menu));
  }

  #progress(outcome: SearchOutcome): number {
    const { players } = this.game.state;
    const { winner } = this.#arena.goal;
    const { poison: poisonToLose = Infinity } = this.game.ruleset.definition.lose.counters;
    let left = 0;
    players.forEach(({ life, counters, lost }, player) => {
      if (player === winner) return;
      const health = life * (1 - countCounters(counters, 'poison') / poisonToLose);
      left += lost ? Math.max(-10, Math.min(0, life)) / 4 - 4 : health;
    });
    const penalty = outcome === 'chance' || outcome === 'limit' || players[winner]!.lost ? 6 : 0;
    return -left - penalty;
  }
}

function greatest(weights: readonly number[]): number {
  let best = 0;
  for (let move = 1; move < weights.length; move++)
    if (weights[move]! > weights[best]!) best = move;
  return best;
}
