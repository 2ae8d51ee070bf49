/** Sends blockers to attackers for the greatest gain, as a flow along longest paths. */

/** So many places at an attacker, each worth so much. */
export interface Places {
  readonly count: number;
  readonly worth: number;
}

export interface Transport {
  readonly gain: number;
  /** By kind of attacker: how many blockers it gets. */
  readonly received: readonly number[];
}

export const NO_ROUTE = -1;
/** Sums of fractions differ by less than this when they should be equal. */
export const TOLERANCE = 1e-7;

/** `worths[blocker][attacker]` is what one such block gains. An attacker's best places come first. */
export function transport(
  supply: readonly number[],
  worths: readonly (readonly number[])[],
  places: readonly (readonly Places[])[],
): Transport {
  const left = supply.slice();
  const sent = supply.map(() => places.map(() => 0));
  const received = places.map(() => 0);
  let gain = 0;
  for (;;) {
    const paths = longestPaths(left, worths, sent);
    let [last, best, amount] = [-1, TOLERANCE, 0];
    places.forEach((own, attacker) => {
      const next = nextPlaces(own, received[attacker]!);
      const total = paths.gains[attacker]! + next.worth;
      if (next.count > 0 && total > best) [last, best, amount] = [attacker, total, next.count];
    });
    if (last < 0) return { gain, received };
    // Each blocker on the path moves to the attacker after it, and the first was not blocking.
    const moves: [blocker: number, from: number, to: number][] = [];
    for (let to = last; to >= 0; to = moves.at(-1)![1]) {
      const blocker = paths.blockerOf[to]!;
      const from = paths.attackerOf[blocker]!;
      amount = Math.min(amount, from < 0 ? left[blocker]! : sent[blocker]![from]!);
      moves.push([blocker, from, to]);
    }
    for (const [blocker, from, to] of moves) {
      sent[blocker]![to]! += amount;
      if (from < 0) left[blocker]! -= amount;
      else sent[blocker]![from]! -= amount;
    }
    received[last]! += amount;
    gain += best * amount;
  }
}

function nextPlaces(places: readonly Places[], taken: number): Places {
  let before = taken;
  for (const { count, worth } of places) {
    if (before < count) return { count: count - before, worth };
    before -= count;
  }
  return { count: 0, worth: 0 };
}

interface Paths {
  /** By attacker: the most that one more blocker there could gain, and which blocker that is. */
  readonly gains: readonly number[];
  readonly blockerOf: readonly number[];
  /** By blocker: the attacker that it would leave, or -1. */
  readonly attackerOf: readonly number[];
}

/** The Bellman-Ford algorithm. */
function longestPaths(
  left: readonly number[],
  worths: readonly (readonly number[])[],
  sent: readonly (readonly number[])[],
): Paths {
  const freed: number[] = left.map((count) => (count > 0 ? 0 : -Infinity));
  const attackerOf = left.map(() => -1);
  const gains = (worths[0] ?? []).map(() => -Infinity);
  const blockerOf = gains.map(() => -1);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (let blocker = 0; blocker < left.length; blocker++) {
      for (let attacker = 0; attacker < gains.length; attacker++) {
        const worth = worths[blocker]![attacker]!;
        if (worth === NO_ROUTE) continue;
        if (freed[blocker]! + worth > gains[attacker]! + TOLERANCE) {
          [gains[attacker], blockerOf[attacker], hasChanged] = [
            freed[blocker]! + worth,
            blocker,
            true,
          ];
        } else if (
          sent[blocker]![attacker]! > 0 &&
          gains[attacker]! - worth > freed[blocker]! + TOLERANCE
        ) {
          [freed[blocker], attackerOf[blocker], hasChanged] = [
            gains[attacker]! - worth,
            attacker,
            true,
          ];
        }
      }
    }
  }
  return { gains, blockerOf, attackerOf };
}
