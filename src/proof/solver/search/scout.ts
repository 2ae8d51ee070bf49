/**
 * Finds promising lines by nested rollout policy adaptation: it plays the turn out many times, and
 * leans towards the line that has left the opponents closest to losing. It proves nothing itself.
 */
import { mix } from '../../../model/hash.ts';
import type { Arena, SearchPosition } from '../game/arena.ts';
import { Features } from './features.ts';
import { Playout, type PlayedLine, type PlayoutPlan } from './playout.ts';
import { Policy } from './policy.ts';

const ROUNDS = [0, 50, 30];
/** A round that has come back to its best line so often has nothing more to find. */
const MOST_REPEATS = 4;
const RATE = 1.2;
const DEVIATIONS_FOR_A_WIN = 24;
const DEVIATIONS_OTHERWISE = 6;
/** Puzzles are built around near misses, so a theme is worth less each time a round ends on it. */
const WEAR = 0.6;

/** A line that won against the likeliest defence, and the policy that played it. */
export interface Lead {
  readonly line: PlayedLine;
  readonly policy: Policy;
}

function countOne(counts: Map<number, number>, key: number): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

export class Scout {
  playouts = 0;
  readonly #arena: Arena;
  readonly #from: SearchPosition;
  readonly #features = new Features();
  /** By theme: how many rounds have ended on it, and how often it has won. */
  readonly #endings = new Map<number, number>();
  readonly #wins = new Map<number, number>();
  readonly #unlearnt = new Policy();
  #defence = new Policy();

  constructor(arena: Arena, from: SearchPosition) {
    this.#arena = arena;
    this.#from = from;
  }

  /** Never ends. It yields after each playout, so that the caller decides how long it runs. */
  *explore(): Generator<Lead | undefined, never> {
    for (;;) {
      this.#defence = new Policy();
      yield* this.#level(ROUNDS.length - 1, new Policy());
    }
  }

  #merit({ score, theme }: PlayedLine): number {
    return score - WEAR * Math.sqrt(this.#endings.get(theme) ?? 0);
  }

  *#level(level: number, inherited: Policy): Generator<Lead | undefined, PlayedLine> {
    const policy = inherited.copy();
    let best: PlayedLine | undefined;
    let repeats = 0;
    for (let round = 0; round < ROUNDS[level]! && repeats < MOST_REPEATS; round++) {
      const bar = best === undefined ? -Infinity : this.#merit(best);
      const line = yield* level === 1 ? this.#try(policy, bar) : this.#level(level - 1, policy);
      if (level === 1) repeats = line.theme === best?.theme ? repeats + 1 : 0;
      if (best === undefined || this.#merit(line) >= this.#merit(best)) best = line;
      policy.imitate(best.winners, RATE);
    }
    if (level === 1) countOne(this.#endings, best!.theme);
    return best!;
  }

  /** A line that would be the best so far first has to face the defenders' other choices. */
  *#try(policy: Policy, bar: number): Generator<Lead | undefined, PlayedLine> {
    const plan = { policy, seed: mix(this.playouts, 1), defence: this.#defence };
    const line = this.#play(plan);
    const margin = this.#merit(line) - bar;
    if (margin <= 0.1) {
      yield undefined;
      return { ...line, score: line.score - Math.max(0, margin) };
    }
    const worst = this.#contest(plan, line, line.score - margin);
    // A win that some defence has stopped may need only a better reply, which the search can find.
    const wins = line.outcome === 'won' ? countOne(this.#wins, line.theme) : 0;
    const isLead = wins > 0 && (worst.outcome === 'won' || Number.isInteger(Math.log2(wins) / 2));
    yield isLead ? { line, policy } : undefined;
    return { ...line, score: worst.score };
  }

  #contest(plan: PlayoutPlan, line: PlayedLine, bar: number): PlayedLine {
    const deviations = line.defenders.flatMap(({ menu, chosen }, decision) =>
      menu.hunches.flatMap((hunch, move) => (move === chosen ? [] : [{ decision, move, hunch }])),
    );
    const order = (one: (typeof deviations)[number]): number =>
      one.hunch + 3 * (mix(plan.seed, one.decision * 64 + one.move) / 2 ** 31);
    deviations.sort((one, other) => order(other) - order(one));
    const most = line.outcome === 'won' ? DEVIATIONS_FOR_A_WIN : DEVIATIONS_OTHERWISE;
    const plans = deviations
      .slice(0, most)
      .map(({ decision, move }): PlayoutPlan => ({ ...plan, deviation: [decision, move] }));
    // What the defence has learnt against other lines may be folly against this one.
    if (plans.length > 0) plans.unshift({ ...plan, defence: this.#unlearnt });
    let worst = line;
    for (const other of plans) {
      const reply = this.#play(other);
      if (reply.score < worst.score - 0.1) worst = reply;
      if (worst.score < bar) break;
    }
    if (worst !== line) this.#defence.imitate(worst.defenders, RATE);
    return worst;
  }

  #play(plan: PlayoutPlan): PlayedLine {
    this.playouts++;
    const { start, answers } = this.#from;
    return new Playout(this.#arena, this.#features, start, answers, plan).play();
  }
}
