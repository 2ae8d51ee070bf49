/** The parts of the lab that run in a browser too. */
export { Dealer } from './batch.ts';
export { evenShares } from './field/seating.ts';
export { PairTally } from './figures/comparison.ts';
export { TrialTally } from './figures/field.ts';
export { ManaTally } from './figures/mana.ts';
export { packOpener } from './limited/booster.ts';
export { KNOWN_SETS, cubeOf, findSet, setByRarity, type LimitedSet } from './limited/sets.ts';
export { DEFAULT_MANA_QUESTION } from './limits.ts';
export { gamesOfMana, planMana } from './mana/design.ts';
export { HostedMatch } from './matches/hosted.ts';
export { parsePlans, planAgainst } from './matches/plan-file.ts';
export { sideboarded } from './matches/sideboarding.ts';
export { findPlans } from './matches/trials.ts';
export { matchOf } from './plan.ts';
export { candidatesFor } from './tuning/candidates.ts';
export { findSwaps } from './tuning/search.ts';
