/** The ways in which the scout has the defenders change a line. */
import type { Random } from '../../../state/random.ts';
import { chance, pickByWeight } from './odds.ts';
import { Plan, type Intention } from './plan.ts';
import type { PlayedLine, Variation } from './playout.ts';
import { defenceOf, interestOf, planOf } from './variations.ts';

/** A defence that has done better than the usual one against some line. */
interface KnownDefence {
  readonly intentions: readonly Intention[];
  tries: number;
  successes: number;
}

export interface Rebuttal {
  readonly variation: Variation;
  readonly known?: KnownDefence;
}

const MOST_KNOWN = 12;

function rateOf({ tries, successes }: KnownDefence): number {
  return (successes + 0.5) / (tries + 2);
}

function changed(
  line: PlayedLine,
  at: number,
  differs: boolean,
  defence: readonly Intention[],
): Variation {
  return { at, differs, plan: new Plan(planOf(line, at)), defence: new Plan(defence), daring: 0 };
}

export class Defences {
  readonly #random: Random;
  readonly #known: KnownDefence[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  /** What the defenders did against an earlier line may be folly against this one. */
  usual(line: PlayedLine): Rebuttal | undefined {
    const at = line.decisions.findIndex(({ intention }) => intention.isDeviation);
    return at < 0 ? undefined : { variation: changed(line, at, false, []) };
  }

  /** Returns nothing if the defenders have no choice in the line. */
  another(line: PlayedLine): Rebuttal | undefined {
    const random = this.#random;
    const weights = line.decisions.map((decision) => {
      const { isWinners, kind } = decision.intention;
      return isWinners ? 0 : kind === 'block' ? 1 : interestOf(decision);
    });
    const first = weights.findIndex((weight) => weight > 0);
    if (first < 0) return undefined;
    const rates = this.#known.map((one) => rateOf(one) ** 2);
    const known = this.#known[pickByWeight(random, rates)];
    if (known !== undefined && chance(random) < Math.min(0.6, 3 * rateOf(known))) {
      known.tries++;
      return { variation: changed(line, first, false, known.intentions), known };
    }
    const at = pickByWeight(random, weights);
    return { variation: changed(line, at, true, defenceOf(line, at + 1)) };
  }

  /** `reply` is the line that the rebuttal led to. */
  noteSuccess({ known }: Rebuttal, reply: PlayedLine): void {
    if (known !== undefined) {
      known.successes++;
      return;
    }
    const intentions = defenceOf(reply, 0);
    if (intentions.length === 0) return;
    this.#known.sort((one, other) => rateOf(other) - rateOf(one));
    this.#known[Math.min(this.#known.length, MOST_KNOWN - 1)] = {
      intentions,
      tries: 0,
      successes: 0,
    };
  }
}
