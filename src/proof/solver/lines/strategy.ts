/** Reads a winning strategy out of a search that has proved one, and picks the lines to show. */
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Listed } from '../../../rules/abilities/ability-set.ts';
import { commitmentOf } from '../../trail.ts';
import { isResting, type ChoiceListener, type SearchPosition } from '../game/arena.ts';
import { hunchOf } from '../search/features.ts';
import type { Solver } from '../solver.ts';
import { hear, type Heard } from './heard.ts';

export interface Line {
  /** From the start of the puzzle. */
  readonly heard: readonly Heard[];
  /** The first of them that is not in the line from which this one forks. */
  readonly from: number;
  readonly forks: Line[];
}

/** A position that is won, and a rank below which the way on from it must stay. */
interface Foothold {
  readonly position: SearchPosition;
  readonly bound: number;
}

interface StrategyBranch extends Foothold {
  readonly move: number;
  /** How much had been heard before the move. */
  readonly heard: number;
}

/** Beyond so many, a fork is shown only if it needs something that no other line has shown. */
const MOST_OPTIONAL_FORKS = 24;

export class Strategy {
  readonly #solver: Solver;
  /** What the winner does in the lines so far, and which defences those lines meet. */
  readonly #shown = new Set<string>();
  /** The keys of the positions from which the strategy needs nothing but that. */
  readonly #covered = new Set<string>();
  #forks = 0;

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  lines(open: (listener: ChoiceListener) => SearchPosition): Line {
    const heard: Heard[] = [];
    const position = open((...said) => heard.push(hear(...said)));
    return this.#follow({ position, bound: Infinity }, heard, 0);
  }

  #follow(start: Foothold, heard: Heard[], from: number): Line {
    const { arena } = this.#solver;
    const listener: ChoiceListener = (game, question, choice) => {
      heard.push(hear(game, question, choice));
      const option = question.options[choice];
      const mark = option && this.#markOf(game, question, option);
      if (mark !== undefined) this.#shown.add(mark);
    };
    const branches: StrategyBranch[] = [];
    let { position, bound } = start;
    while (position.outcome === undefined) {
      bound = this.#boundAt(position, bound);
      const moves = this.#movesFrom(position, bound);
      for (const move of moves.slice(1))
        branches.push({ position, bound, move, heard: heard.length });
      position = arena.after(position, moves[0]!, listener);
    }
    const line: Line = { heard, from, forks: [] };
    for (const branch of branches) {
      if (!this.#matters(branch)) continue;
      this.#forks++;
      const { position: before, move } = branch;
      const mark = this.#markOf(before.live, before.question!, before.question!.options[move]!);
      if (mark !== undefined) this.#shown.add(mark);
      const shared = heard.slice(0, branch.heard);
      const after = arena.after(before, move, (...said) => shared.push(hear(...said)));
      line.forks.push(this.#follow({ position: after, bound: branch.bound }, shared, branch.heard));
    }
    return line;
  }

  /** The winner's commitment, or a defence that a reader would want to see answered. */
  #markOf(game: Rules, question: Question, option: Option): string | undefined {
    if (question.player === this.#solver.arena.goal.winner)
      return commitmentOf(game, question, option);
    const isMana = option.type === 'activate' && (option.payload as Listed).ability.mana !== null;
    const isDetail = ['payment', 'trigger', 'assignDamage'].includes(question.kind);
    if (isMana || isDetail || option.type === 'pass') return undefined;
    const { source, name, value } = hear(game, question, question.options.indexOf(option));
    return `defence ${question.kind} ${source} ${option.type} ${name} ${value}`;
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
      const commitment = option && commitmentOf(game, question, option);
      needs ||= commitment !== undefined && !this.#shown.has(commitment);
    });
    if (needs || position.outcome !== undefined) return needs;
    const key = isResting(position) ? arena.identify(position.start).key : undefined;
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
