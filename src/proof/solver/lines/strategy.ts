/** Reads a winning strategy out of a search that has proved one, and picks the lines to show. */
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Listed } from '../../../rules/abilities/ability-set.ts';
import type { GameState } from '../../../state/state.ts';
import { nameIn } from '../../steps/choices.ts';
import { commitmentOf } from '../../trail.ts';
import { isResting, type ChoiceListener, type SearchPosition } from '../game/arena.ts';
import { nounFor } from '../prose/nouns.ts';
import { hunchOf } from '../search/hunches.ts';
import type { Solver } from '../solver.ts';
import { isDetail, type Route } from './route.ts';

/** A position that is won, and a rank below which the way on from it must stay. */
interface Foothold {
  readonly position: SearchPosition;
  readonly bound: number;
}

interface StrategyBranch extends Foothold {
  readonly move: number;
  /** How many choices had been made before the move. */
  readonly made: number;
}

/** A detail of the winner's, and its place among a route's choices. */
interface Detail {
  readonly route: Route;
  readonly place: number;
  readonly position: SearchPosition;
}

/** In positions: for each other way to settle a detail, and for all of them. */
const EFFORT_FOR_A_DETAIL = 1500;
const EFFORT_FOR_ALL_DETAILS = 25_000;

/** Beyond so many, a fork is shown only if it needs something that no other line has shown. */
const MOST_OPTIONAL_FORKS = 24;

/** As a target, one permanent is another play than its namesake, if a reader can tell them apart. */
function shownAs(game: Rules, question: Question, option: Option): string | undefined {
  const commitment = commitmentOf(game, question, option);
  if (commitment === undefined || question.kind !== 'target') return commitment;
  return `${commitment} ${nounFor(game, option.entity, question.player)}`;
}

export class Strategy {
  readonly #solver: Solver;
  /** What the winner does in the lines so far, and which defences those lines meet. */
  readonly #shown = new Set<string>();
  /** The keys of the positions from which the strategy needs nothing but that. */
  readonly #covered = new Set<string>();
  readonly #details: Detail[] = [];
  #forks = 0;

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  routeFrom(state: GameState): Route {
    const choices: number[] = [];
    const position = this.#solver.arena.open(state, this.#noting(choices));
    return this.#follow({ position, bound: Infinity }, choices, 0);
  }

  /** Finds the details of the routes so far that could be settled in any way. */
  markIdleDetails(): void {
    const { arena, search, budget } = this.#solver;
    const end = search.work + EFFORT_FOR_ALL_DETAILS;
    for (const { route, place, position } of this.#details) {
      if (search.work >= end || budget.isSpent()) return;
      const isIdle = position.moves.every((move) => {
        const next = arena.after(position, move);
        return !this.#leadsAnywhere(next) || search.solve(next, EFFORT_FOR_A_DETAIL) === 'won';
      });
      if (isIdle) route.crucial = route.crucial.filter((one) => one !== place);
    }
  }

  #noting(choices: number[]): ChoiceListener {
    return (game, question, choice) => {
      choices.push(choice);
      const option = question.options[choice];
      const mark = option && this.#markOf(game, question, option);
      if (mark !== undefined) this.#shown.add(mark);
    };
  }

  #follow(start: Foothold, choices: number[], from: number): Route {
    const { arena } = this.#solver;
    const branches: StrategyBranch[] = [];
    const route: Route = { choices, from, forks: [], crucial: [] };
    let { position, bound } = start;
    while (position.outcome === undefined) {
      bound = this.#boundAt(position, bound);
      const moves = this.#movesFrom(position, bound);
      if (position.question!.player === arena.goal.winner && isDetail(position.question!)) {
        route.crucial.push(choices.length);
        this.#details.push({ route, place: choices.length, position });
      }
      for (const move of moves.slice(1))
        branches.push({ position, bound, move, made: choices.length });
      position = arena.after(position, moves[0]!, this.#noting(choices));
    }
    for (const branch of branches) {
      if (!this.#matters(branch)) continue;
      this.#forks++;
      const shared = choices.slice(0, branch.made);
      const after = arena.after(branch.position, branch.move, this.#noting(shared));
      route.forks.push(this.#follow({ position: after, bound: branch.bound }, shared, branch.made));
    }
    return route;
  }

  /** The winner's commitment, or a defence that a reader would want to see answered. */
  #markOf(game: Rules, question: Question, option: Option): string | undefined {
    if (question.player === this.#solver.arena.goal.winner) return shownAs(game, question, option);
    const isMana = option.type === 'activate' && (option.payload as Listed).ability.mana !== null;
    const isDetail = ['payment', 'trigger', 'assignDamage'].includes(question.kind);
    if (isMana || isDetail || option.type === 'pass') return undefined;
    const [source, name] = [question.source, option.entity].map((one) => nameIn(game, one));
    return `defence ${question.kind} ${source} ${option.type} ${name} ${option.value}`;
  }

  #matters({ position, bound, move }: StrategyBranch): boolean {
    const { live, question } = position;
    const mark = this.#markOf(live, question!, question!.options[move]!);
    const isNew = mark !== undefined && !this.#shown.has(mark);
    if (isNew && this.#forks < MOST_OPTIONAL_FORKS) return true;
    return this.#needsMore(position, move, bound);
  }

  /** Whether the strategy after this move does something that has not been shown. */
  #needsMore(before: SearchPosition, move: number, outerBound: number): boolean {
    const { arena } = this.#solver;
    let needs = false;
    const position = arena.after(before, move, (game, question, choice) => {
      const option = question.player === arena.goal.winner ? question.options[choice] : undefined;
      const commitment = option && shownAs(game, question, option);
      needs ||= commitment !== undefined && !this.#shown.has(commitment);
    });
    if (needs || position.outcome !== undefined) return needs;
    const key = isResting(position) ? arena.keyOf(position.start) : undefined;
    if (key !== undefined && this.#covered.has(key)) return false;
    const bound = this.#boundAt(position, outerBound);
    if (this.#movesFrom(position, bound).some((next) => this.#needsMore(position, next, bound)))
      return true;
    if (key !== undefined) this.#covered.add(key);
    return false;
  }

  #boundAt(position: SearchPosition, bound: number): number {
    return isResting(position) ? (this.#solver.search.rankOf(position) ?? Infinity) : bound;
  }

  /** One winning move, or all of a defender's with the likeliest first. */
  #movesFrom(position: SearchPosition, bound: number): number[] {
    const { arena, search } = this.#solver;
    const { live, moves } = position;
    const question = position.question!;
    if (question.player !== arena.goal.winner) {
      const hunch = (move: number): number =>
        question.kind === 'block' ? hunchOf(live, question, question.options[move]!) : 0;
      const real = moves.filter((move) => this.#leadsAnywhere(arena.after(position, move)));
      return real.sort((one, other) => hunch(other) - hunch(one));
    }
    const known = moves.find((move) => this.#isWonBelow(arena.after(position, move), bound));
    if (known !== undefined) return [known];
    // The win was found for a twin of this position, whose successors have other keys.
    const successors = moves.map((move) => arena.after(position, move));
    for (let effort = 100; ; effort *= 2) {
      const statuses = successors.map((next) => search.solve(next, effort));
      if (statuses.includes('won')) return [moves[statuses.indexOf('won')]!];
      if (!statuses.includes('open'))
        throw new Error('A position that was proved has no winning move');
    }
  }

  #leadsAnywhere(position: SearchPosition): boolean {
    const kind = position.question?.kind;
    if (kind !== 'payment' && kind !== 'mode') return true;
    return position.moves.some((move) =>
      this.#leadsAnywhere(this.#solver.arena.after(position, move)),
    );
  }

  #isWonBelow(position: SearchPosition, bound: number): boolean {
    const { arena, search } = this.#solver;
    if (position.outcome !== undefined || isResting(position)) {
      return (search.rankOf(position) ?? Infinity) < bound;
    }
    const isWon = (move: number): boolean => this.#isWonBelow(arena.after(position, move), bound);
    const isWinners = position.question!.player === arena.goal.winner;
    return isWinners ? position.moves.some(isWon) : position.moves.every(isWon);
  }
}
