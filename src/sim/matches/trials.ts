/** Finds sideboard plans by playing, for the pairings that have none. */
import { DEFAULT_BOT, EFFORTS } from '../../bots/index.ts';
import { fieldOf } from '../field/seating.ts';
import { gameSeed, type Match } from '../match.ts';
import type { BotChoice } from '../players.ts';
import { findSwaps, type Gain, type PlayGames } from '../tuning/search.ts';
import { changesBetween, mainDeckOf, type SideboardPlan } from './sideboarding.ts';

export interface FoundPlan extends SideboardPlan {
  /** In the last trial, against the opponent's main deck. It is `null` if nothing helped. */
  readonly gain: Gain | null;
}

export type Pairing = Pick<SideboardPlan, 'deck' | 'against'>;

/** With fewer games, a search could tell nothing. */
const FEWEST_GAMES_A_PLAN = 600;
/** Far from the numbers of any run's games. */
const FIRST_SEARCH_STREAM = 3_000_000_000;

/** Each deck with each opponent that it meets. */
export function pairingsOf(match: Match): Pairing[] {
  const contenders = fieldOf(match)?.contenders;
  const meet = (one: number, other: number): boolean =>
    contenders === undefined ? one !== other : one < contenders !== other < contenders;
  const decks = [...match.decks.keys()];
  return decks.flatMap((deck) =>
    decks.filter((against) => meet(deck, against)).map((against) => ({ deck, against })),
  );
}

/** The pairings that have no plan yet, of decks that have a sideboard. */
export function unplanned(match: Match): Pairing[] {
  const isPlanned = ({ deck, against }: Pairing): boolean =>
    match.plans?.some((plan) => plan.deck === deck && plan.against === against) ?? false;
  return pairingsOf(match).filter(
    (pairing) => !isPlanned(pairing) && (match.sideboards?.[pairing.deck]?.length ?? 0) > 0,
  );
}

/** Whether the changes can be made to a deck of the match. */
function fits({ decks, sideboards }: Match, deck: number, { changes }: SideboardPlan): boolean {
  return changes.every(({ name, count }) => {
    const from = count < 0 ? mainDeckOf(decks[deck]!) : (sideboards?.[deck] ?? []);
    return from.filter((card) => card.name === name).length >= Math.abs(count);
  });
}

/** In a comparison, the variant's pairings follow the base's, so that luck in a search cancels. */
function sharedPlan(
  match: Match,
  { deck, against }: Pairing,
  found: readonly FoundPlan[],
): FoundPlan | undefined {
  if (match.design.kind !== 'compare' || (deck !== 1 && against !== 1)) return undefined;
  const base = { deck: deck === 1 ? 0 : deck, against: against === 1 ? 0 : against };
  const plan = found.find((one) => one.deck === base.deck && one.against === base.against);
  return plan && fits(match, deck, plan) ? { ...plan, deck, against } : undefined;
}

/** The games for each of so many searches, out of a budget for all of them. */
export function gamesAPlan(searches: number, budget: number): number {
  return Math.max(FEWEST_GAMES_A_PLAN, Math.floor(budget / Math.max(1, searches)));
}

/** Trials take thousands of games, so the quick bot plays them for one that looks ahead. */
function trialBot(bot: BotChoice): BotChoice {
  return EFFORTS.has(bot) ? DEFAULT_BOT : bot;
}

/** `budget` is the games for each plan. A search that is cut short gives no plan. */
export async function findPlans(
  match: Match,
  budget: number,
  play: PlayGames,
): Promise<FoundPlan[]> {
  const isBySeat = match.design.kind === 'compare';
  const found: FoundPlan[] = [];
  for (const [index, pairing] of unplanned(match).entries()) {
    const shared = sharedPlan(match, pairing, found);
    if (shared) {
      found.push(shared);
      continue;
    }
    const sides = [pairing.deck, pairing.against];
    const deck = match.decks[pairing.deck]!;
    const result = await findSwaps(
      {
        decks: sides.map((side) => match.decks[side]!),
        bots: sides.map((side) => trialBot(match.bots[isBySeat ? Number(side > 1) : side]!)),
        candidates: match.sideboards![pairing.deck]!,
        shares: [1],
        seats: 2,
        ruleset: match.ruleset,
        modules: match.modules,
        seed: gameSeed(match.seed, FIRST_SEARCH_STREAM + index),
        budget,
        goal: 'sideboard',
      },
      play,
    );
    if (result.isStopped) break;
    const gain = result.steps.find(({ isKept }) => isKept)?.gain ?? null;
    found.push({ ...pairing, changes: changesBetween(deck, result.deck), gain });
  }
  return found;
}
