/**
 * Decides a position. The proof search and a campaign of scouting take turns, by counted work,
 * so that only the moment of giving up depends on the clock. Every verdict is the proof search's.
 */
import type { Budget } from './budget.ts';
import type { Arena, SearchPosition } from './game/arena.ts';
import { Campaign, type Shared } from './search/campaign.ts';
import type { Lesson } from './search/lessons.ts';
import { ProofSearch, type ProofStatus } from './search/proof-numbers.ts';

const POSITIONS_A_TURN = 500;
/** Most small puzzles are settled by then. */
const POSITIONS_ALONE = 3000;
/**
 * After that, the campaign has some for each of the proof search's own. The longer the proof search
 * fails, the less likely it is to finish by itself, so they grow by one in so many turns.
 */
const MOST_CAMPAIGNING = 12;
const TURNS_TO_WARM_UP = 10;

export function whyUnknown(
  status: Exclude<ProofStatus, 'won' | 'lost'>,
  budget: Pick<Budget, 'seconds' | 'wasStopped'>,
): string {
  return {
    open: budget.wasStopped
      ? 'the search was stopped'
      : `the search did not finish in ${budget.seconds} s`,
    chance: 'chance decides, or the order of a shuffled library',
    limit: 'a line went on past a limit of the engine',
    loop: 'a defender can keep a loop going (CR 732.3)',
  }[status];
}

/** What has gone into one position. */
interface Effort {
  turns: number;
  campaign?: Campaign;
  /** How far the campaign's work is behind its share. */
  credit: number;
}

export class Solver {
  readonly arena: Arena;
  readonly search: ProofSearch;
  readonly budget: Budget;
  readonly #lane: number;
  readonly #shared: Shared;
  readonly #efforts = new WeakMap<SearchPosition, Effort>();

  /** Lane 0 is the one that can show that there is no win. The others mostly scout. */
  constructor(arena: Arena, budget: Budget, lane = 0) {
    this.arena = arena;
    this.search = new ProofSearch(arena);
    this.budget = budget;
    this.#lane = lane;
    this.#shared = { arena, search: this.search, seed: lane, scouted: 0 };
  }

  get #work(): number {
    return this.search.work + this.#shared.scouted;
  }

  /** Gives up after about `effort` positions. It goes on from there if it is asked again. */
  decide(position: SearchPosition, effort = Infinity): ProofStatus {
    const { search, budget } = this;
    const end = this.#work + effort;
    for (;;) {
      const before = this.#work;
      const status = this.#takeTurn(position);
      budget.positions += this.#work - before;
      if (status !== 'open' || budget.isSpent() || this.#work >= end) return status;
      if (search.isFull) search.forgetAllButWins();
    }
  }

  /** Tries first what won in these lines of a like position. The first counts most. */
  learn(lessons: readonly Lesson[]): void {
    for (const lesson of lessons.toReversed()) lesson.teach(this.search.killers);
    this.search.policy = lessons[0]!.policy;
  }

  #takeTurn(position: SearchPosition): ProofStatus {
    const effort = this.#efforts.get(position) ?? { turns: 0, credit: 0 };
    this.#efforts.set(position, effort);
    const isAlone = ++effort.turns * POSITIONS_A_TURN <= POSITIONS_ALONE;
    const status = this.search.solve(position, isAlone || this.#lane === 0 ? POSITIONS_A_TURN : 1);
    if (status !== 'open' || isAlone) return status;
    effort.campaign ??= new Campaign(this.#shared, position);
    const wanted = Math.min(MOST_CAMPAIGNING, effort.turns / TURNS_TO_WARM_UP);
    const share = this.#lane === 0 ? wanted : MOST_CAMPAIGNING;
    effort.credit += share * POSITIONS_A_TURN;
    while (effort.credit > 0 && !this.budget.isSpent()) {
      const before = this.#work;
      if (effort.campaign.advance()) return 'won';
      effort.credit -= this.#work - before;
    }
    return 'open';
  }
}
