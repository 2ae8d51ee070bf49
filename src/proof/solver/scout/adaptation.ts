/**
 * Nested rollout policy adaptation (Rosin, 2011): plays whole lines by a policy, and shifts the policy
 * towards the best of them. It keeps no line, so it finds long chains of plays that the scout's kept lines do not lead to.
 */
import { Policy, type Choice } from '../search/policy.ts';

const LEVELS = 3;
const TRIES_OF_A_LEVEL = 25;

export interface Rollout {
  readonly score: number;
  readonly choices: readonly Choice[];
}

type Play = (policy: Policy) => Rollout;

function* adapt(level: number, from: Policy, play: Play): Generator<void, Rollout> {
  if (level === 0) {
    yield;
    return play(from);
  }
  const policy = from.copy();
  let best: Rollout = { score: -Infinity, choices: [] };
  for (let count = 0; count < TRIES_OF_A_LEVEL; count++) {
    const rollout = yield* adapt(level - 1, policy, play);
    if (rollout.score >= best.score) best = rollout;
    policy.imitate(best.choices, 1);
  }
  return best;
}

/** Yields before each rollout, and never ends. */
export function* adaptPolicies(play: Play): Generator<void, never> {
  for (;;) yield* adapt(LEVELS, new Policy(), play);
}
