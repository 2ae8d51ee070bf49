/**
 * Finds one solution of a puzzle, or all that are essentially different. A solution is known by its
 * plays: the cards that it uses, with their targets and modes. Order, timing, payment and the choice
 * of attackers do not count, and a solution that only adds plays to another is no new one.
 */
import type { ObjectId } from '../../model/ids.ts';
import type { CompiledRuleset } from '../../rules/turn/ruleset.ts';
import type { GameState } from '../../state/state.ts';
import type { Budget } from './budget.ts';
import { Arena, type Goal, type Permission } from './game/arena.ts';
import { groupsOfCards, without } from './game/removal.ts';
import { habitOf, permitting, playOf } from './lines/plays.ts';
import { flatten, retrace, type Route } from './lines/route.ts';
import { Strategy } from './lines/strategy.ts';
import { lessonOf, type Lesson } from './search/lessons.ts';
import type { ProofStatus } from './search/proof-numbers.ts';
import { Solver } from './solver.ts';

export interface SearchTask {
  readonly ruleset: CompiledRuleset;
  /** Between two segments. */
  readonly state: GameState;
  readonly goal: Goal;
  readonly wantsAll: boolean;
}

export interface Solution {
  readonly route: Route;
  /** The plays that the winner chose, and those together with the ones that the rules forced. */
  readonly chosen: readonly string[];
  readonly plays: readonly string[];
}

/** It is JSON, so that a thread can send it. */
export interface SearchReport {
  status: ProofStatus;
  solutions: readonly Solution[];
  /** With `wantsAll`: there is no other solution. */
  isExhaustive: boolean;
  /** With `wantsAll`: the winner's cards without each of which every solution still wins. */
  spare: readonly ObjectId[];
}

export const MOST_SOLUTIONS = 20;
/** In positions. A question about a known solution is either easy or not worth its time. */
const EFFORT_TO_DROP_A_PLAY = 4000;
const EFFORT_TO_DROP_A_CARD = 30_000;
const EFFORT_OF_A_TURN = 20_000;
/** The last of the time goes on nothing but a first solution, and on the spare cards. */
const SHARE_KEPT_BACK = 0.15;

export function emptyReport(): SearchReport {
  return { status: 'open', solutions: [], isExhaustive: false, spare: [] };
}

function includesAll(whole: readonly string[], part: readonly string[]): boolean {
  return part.every((play) => whole.includes(play));
}

/** Leaves out each solution that has all the plays of another. The shortest comes first. */
export function essential(solutions: readonly Solution[]): Solution[] {
  const kept: Solution[] = [];
  for (const solution of solutions.toSorted((one, other) => one.plays.length - other.plays.length))
    if (!kept.some(({ plays }) => includesAll(solution.plays, plays))) kept.push(solution);
  return kept;
}

/** A search in which the winner has only some plays. */
interface Attempt {
  /** Searches on, for so many more positions. */
  proceed(effort: number): ProofStatus;
  /** Once it has been won. */
  draft(): Draft;
}

/** A solution that may yet be made plainer. */
interface Draft {
  readonly solution: Solution;
  readonly habits: readonly string[];
  readonly strategy: Strategy;
}

export class SolutionSearch {
  /** What has been found so far. It stays true wherever the search is cut off. */
  readonly report = emptyReport();
  readonly #task: SearchTask;
  readonly #budget: Budget;
  readonly #lane: number;
  readonly #found: Solution[] = [];
  /** What led to each solution, which also leads to those that are like it. */
  readonly #lessons = new Map<Solution, Lesson[]>();

  /** Searches in different lanes try different things first. */
  constructor(task: SearchTask, budget: Budget, lane = 0) {
    this.#task = task;
    this.#budget = budget;
    this.#lane = lane;
  }

  run(): SearchReport {
    const attempt = this.#attempt();
    const status = attempt.proceed(Infinity);
    if (status === 'won') {
      this.#tidy(attempt.draft());
      if (this.#task.wantsAll) this.#findOthers();
      if (this.#task.wantsAll) this.#findSpares();
    } else {
      this.report.status = status;
      this.report.isExhaustive = status === 'lost';
    }
    return this.report;
  }

  get #isLate(): boolean {
    return this.#budget.millisecondsLeft < this.#budget.seconds * 1000 * SHARE_KEPT_BACK;
  }

  #attempt(permits?: Permission, like?: Solution, state = this.#task.state): Attempt {
    const { ruleset, goal } = this.#task;
    const arena = new Arena(ruleset, [state], goal, permits);
    const solver = new Solver(arena, this.#budget, this.#lane);
    if (like !== undefined) solver.learn(this.#lessons.get(like)!);
    const root = arena.open(state);
    return {
      proceed: (effort) => solver.decide(root, effort),
      draft: () => this.#draft(arena, new Strategy(solver)),
    };
  }

  #draft(arena: Arena, strategy: Strategy): Draft {
    const { state } = this.#task;
    const route = strategy.routeFrom(state);
    const [chosen, plays, habits] = [new Set<string>(), new Set<string>(), new Set<string>()];
    retrace(arena, state, route, (game, question, choice) => {
      if (question.player !== arena.goal.winner) return;
      for (const option of choice < 0 ? question.options : [question.options[choice]!]) {
        const [play, habit] = [playOf(game, question, option), habitOf(game, question, option)];
        if (play !== undefined) plays.add(play);
        if (play !== undefined && choice >= 0) chosen.add(play);
        if (habit !== undefined) habits.add(habit);
      }
    });
    const solution = { route, chosen: [...chosen], plays: [...plays] };
    const lessons = flatten(route).map(({ choices }) => {
      return lessonOf(
        arena,
        arena.startOf(state),
        choices.filter((choice) => choice >= 0),
      );
    });
    this.#lessons.set(solution, lessons);
    this.#keep(solution);
    return { solution, habits: [...habits], strategy };
  }

  /** A search also does things that do no harm, so each play and each habit is left out in turn. */
  #tidy(first: Draft): void {
    let draft = first;
    const effort = Math.min(this.#budget.positions / 4, EFFORT_TO_DROP_A_PLAY);
    for (const needless of [...first.solution.chosen, ...first.habits]) {
      const { solution, habits } = draft;
      if (this.#budget.isSpent() || this.#isLate) break;
      if (!solution.chosen.includes(needless) && !habits.includes(needless)) continue;
      const permits = permitting(
        (play) => play !== needless && solution.plays.includes(play),
        (habit) => habit !== needless && habits.includes(habit),
      );
      const attempt = this.#attempt(permits, solution);
      if (attempt.proceed(effort) === 'won') draft = attempt.draft();
    }
    if (!this.#isLate) draft.strategy.markIdleDetails();
  }

  #keep(solution: Solution): void {
    this.#found.unshift(solution);
    this.report.solutions = this.#task.wantsAll ? essential(this.#found) : [solution];
    this.report.status = 'won';
  }

  /**
   * Another solution must lack a play of each known one. So each set of bans that lets a known
   * solution through gives way to larger sets, and the others are searched in turn.
   */
  #findOthers(): void {
    const waiting: { bans: string[]; attempt?: Attempt }[] = [{ bans: [] }];
    const seen = new Set<string>();
    const hopeless: string[][] = [];
    let isSure = true;
    for (let next = waiting.shift(); next !== undefined; next = waiting.shift()) {
      if (this.#budget.isSpent() || this.#isLate) return;
      if (this.report.solutions.length >= MOST_SOLUTIONS) return;
      const { bans } = next;
      if (hopeless.some((fewer) => includesAll(bans, fewer))) continue;
      const known = this.#found.find(({ chosen }) => !chosen.some((play) => bans.includes(play)));
      if (known !== undefined) {
        for (const play of known.chosen) {
          const more = [...bans, play].sort();
          if (!seen.has(more.join('\n'))) waiting.push({ bans: more });
          seen.add(more.join('\n'));
        }
        continue;
      }
      next.attempt ??= this.#attempt(permitting((play) => !bans.includes(play)));
      const status = next.attempt.proceed(EFFORT_OF_A_TURN);
      if (status === 'won') this.#tidy(next.attempt.draft());
      if (status === 'won' || status === 'open') waiting.push(next);
      else if (status === 'lost') hopeless.push(bans);
      else isSure = false;
    }
    this.report.isExhaustive = isSure;
  }

  /** Of cards that are alike, one more is taken away for as long as every solution still wins. */
  #findSpares(): void {
    const { ruleset, state, goal } = this.#task;
    for (const group of groupsOfCards(state, goal.winner)) {
      for (const [index, card] of group.entries()) {
        const rest = without(ruleset, state, group.slice(0, index + 1));
        const stillWins = (solution: Solution): boolean => {
          const attempt = this.#attempt(
            permitting((play) => solution.plays.includes(play)),
            solution,
            rest,
          );
          return attempt.proceed(EFFORT_TO_DROP_A_CARD) === 'won';
        };
        if (this.#budget.isSpent() || !this.report.solutions.every(stillWins)) break;
        this.report.spare = [...this.report.spare, card];
      }
    }
  }
}

/** What several lanes have found for one task. */
export function mergeReports(reports: readonly SearchReport[], wantsAll: boolean): SearchReport {
  const wins = reports.filter(({ status }) => status === 'won');
  const whole = reports.find(({ isExhaustive }) => isExhaustive);
  if (whole !== undefined) return whole;
  if (wins.length === 0) return reports.find(({ status }) => status !== 'open') ?? emptyReport();
  const solutions = essential(wins.flatMap((report) => report.solutions));
  return {
    status: 'won',
    solutions: solutions.slice(0, wantsAll ? MOST_SOLUTIONS : 1),
    isExhaustive: false,
    spare: wins[0]!.spare.filter((card) => wins.every(({ spare }) => spare.includes(card))),
  };
}
