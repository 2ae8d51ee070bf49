/**
 * Decides a position. The proof search and the scout take turns, by counted work, so that only the
 * moment of giving up depends on the clock. Every verdict is the proof search's.
 */
import { WAIT } from '../../engine/driver.ts';
import type { Question } from '../../rules/question.ts';
import type { Arena, SearchPosition } from './game/arena.ts';
import { WatchingDriver, type SearchStart } from './game/chance.ts';
import { ProofSearch, type ProofStatus } from './search/proof-numbers.ts';
import { Scout, type Lead } from './search/scout.ts';

const FIRST_TURNS_ALONE = 4;
const POSITIONS_A_TURN = 1000;
/** The longer the proof search fails, the less likely it is to finish by itself. */
const MORE_PLAYOUTS_A_TURN = 40;
const MOST_PLAYOUTS_A_TURN = 2000;
const EFFORT_TO_CONNECT = 400;
const EFFORT_TO_CONFIRM = 1500;

export function whyUnknown(status: Exclude<ProofStatus, 'won' | 'lost'>, seconds: number): string {
  return {
    open: `the search did not finish in ${seconds} s`,
    chance: 'chance decides, or the order of a shuffled library',
    limit: 'a line went on past a limit of the engine',
    loop: 'a defender can keep a loop going (CR 732.3)',
  }[status];
}

export class Solver {
  readonly arena: Arena;
  readonly search: ProofSearch;
  readonly #deadline: number;

  constructor(arena: Arena, seconds: number) {
    this.arena = arena;
    this.search = new ProofSearch(arena);
    this.#deadline = performance.now() + seconds * 1000;
  }

  get millisecondsLeft(): number {
    return this.#deadline - performance.now();
  }

  get isOutOfTime(): boolean {
    return this.millisecondsLeft <= 0;
  }

  decide(position: SearchPosition): ProofStatus {
    const { search } = this;
    const leads = new Scout(this.arena, position).explore();
    for (let turn = 0; ; turn++) {
      const status = search.solve(position, POSITIONS_A_TURN);
      if (status !== 'open' || this.isOutOfTime) return status;
      if (search.isFull) search.forgetAllButWins();
      const playouts = Math.min(
        MOST_PLAYOUTS_A_TURN,
        (turn - FIRST_TURNS_ALONE) * MORE_PLAYOUTS_A_TURN,
      );
      for (let playout = 0; playout < playouts; playout++) {
        const lead = leads.next().value;
        if (lead !== undefined && this.#confirm(position, lead)) return 'won';
        if (this.isOutOfTime) break;
      }
    }
  }

  /** Proves a line from its end backwards, for as long as no defence holds out. */
  #confirm(root: SearchPosition, { line, policy }: Lead): boolean {
    const { search, arena } = this;
    const usual = search.policy;
    search.policy = policy.copy();
    for (let lesson = 0; lesson < 4; lesson++) search.policy.imitate(line.winners, 2);
    const retracing = new Retracing(arena, root, line.answers);
    retracing.run();
    const positions = retracing.rests.map((start) => arena.resume(start));
    let effort = EFFORT_TO_CONFIRM;
    const isProved = [...positions.reverse(), root].every((position) => {
      const before = search.work;
      search.connect(position, EFFORT_TO_CONNECT);
      const isWon = search.solve(position, effort) === 'won' && !this.isOutOfTime;
      // The more of a line has been proved, the more the rest is worth.
      effort += search.work - before;
      return isWon;
    });
    search.policy = usual;
    return isProved;
  }
}

/** Follows a line, and keeps the points between segments at which there was a choice. */
class Retracing extends WatchingDriver {
  readonly rests: SearchStart[] = [];
  readonly #answers: readonly number[];
  readonly #known: number;
  #used = 0;

  constructor(arena: Arena, from: SearchPosition, answers: readonly number[]) {
    super(arena.ruleset, from.start, arena.survey.watchesTopCards);
    this.#answers = answers;
    this.#known = from.answers.length;
  }

  protected choose(question: Question): number {
    const isRest = question === this.resting && question.options.length > 1;
    if (isRest && this.#used >= this.#known) this.rests.push(this.snapshot());
    return this.#answers[this.#used++] ?? WAIT;
  }
}
