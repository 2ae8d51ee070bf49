/** What the proof search can learn from a line that won. */
import { WAIT } from '../../../engine/driver.ts';
import type { Question } from '../../../rules/question.ts';
import type { Arena } from '../game/arena.ts';
import { WatchingDriver, type SearchStart } from '../game/chance.ts';
import { likenessOf, type Killers, type Likeness } from './killers.ts';
import { menuOf, Policy, type Menu } from './policy.ts';

const ROUNDS = 4;
const RATE = 2;

interface WinnersChoice {
  readonly menu: Menu;
  readonly likeness: Likeness;
  readonly chosen: number;
}

export class Lesson {
  /** The line's points between segments at which there was a choice. */
  readonly rests: SearchStart[] = [];
  readonly choices: WinnersChoice[] = [];
  #policy: Policy | undefined;

  /** It favours the winner's choices. */
  get policy(): Policy {
    if (this.#policy === undefined) {
      this.#policy = new Policy();
      for (let round = 0; round < ROUNDS; round++) this.#policy.imitate(this.choices, RATE);
    }
    return this.#policy;
  }

  teach(killers: Killers): void {
    for (const { likeness, chosen } of this.choices) killers.note(likeness, chosen);
  }
}

/** The first `known` answers are not a part of the line. They lead to where it begins. */
export function lessonOf(
  arena: Arena,
  start: SearchStart,
  answers: readonly number[],
  known = 0,
): Lesson {
  const retracing = new Retracing(arena, start, answers, known);
  retracing.run();
  return retracing.lesson;
}

class Retracing extends WatchingDriver {
  readonly lesson = new Lesson();
  readonly #arena: Arena;
  readonly #answers: readonly number[];
  readonly #known: number;
  #used = 0;

  constructor(arena: Arena, start: SearchStart, answers: readonly number[], known: number) {
    super(arena.ruleset, start, arena.survey.watchesTopCards);
    this.#arena = arena;
    this.#answers = answers;
    this.#known = known;
  }

  protected choose(question: Question): number {
    const { options, player } = question;
    const isNew = this.#used >= this.#known && options.length > 1;
    const chosen = this.#answers[this.#used++] ?? WAIT;
    if (!isNew || chosen === WAIT) return chosen;
    if (question === this.resting) this.lesson.rests.push(this.snapshot());
    if (player !== this.#arena.goal.winner) return chosen;
    const moves = [...options.keys()];
    const [menu, likeness] = [
      menuOf(this.game, question, moves),
      likenessOf(this.game, question, moves),
    ];
    this.lesson.choices.push({ menu, likeness, chosen });
    return chosen;
  }
}
