/** Lists the routines that are worth a rehearsal, from what the bot's permanents could give back. */
import type { Action } from '../../../model/decisions.ts';
import type { Ability, ActivatedAbility, EventPattern } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { isLand, type BotBoard } from '../reading/board.ts';
import { profileOf } from '../reading/profile.ts';
import { isUnlimited } from '../reading/signs.ts';
import type { RoutinePlan } from './routine.ts';

/** What an ability can cost, and a trigger give back. */
const Cost = { Tap: 1, Counter: 2, Permanent: 4 } as const;
/** This gives a tap back only to an ability that copies the permanent. */
const UNTAPS_ON_ENTERING = 8;

export function plansFor(board: BotBoard, options: readonly Action[]): RoutinePlan[] {
  const plans: RoutinePlan[] = [];
  const seen: Ability[] = [];
  let ownRefunds: number | undefined;
  for (const option of options) {
    if (option.type !== 'activate') continue;
    const source = board.find(option.object);
    const ability = source?.abilities[option.ability];
    if (!source || ability?.ability !== 'activated' || seen.includes(ability)) continue;
    seen.push(ability);
    const costs = isLand(source) ? 0 : costsOf(ability);
    if (costs === 0) continue;
    let refunds = (ownRefunds ??= refundsOn(board));
    if (refunds & UNTAPS_ON_ENTERING && contains(ability.effects, (node) => 'copyOf' in node))
      refunds |= Cost.Tap;
    if ((costs & refunds) !== costs) continue;
    for (const partner of partnersFor(ability, board)) {
      for (const aimsBack of [false, true])
        plans.push({ name: option.name, ability: option.ability, partner, aimsBack });
    }
  }
  return plans;
}

/** 0 for an ability that takes mana or anything else that is not followed here. */
function costsOf(ability: ActivatedAbility): number {
  const { mana, tap, actions = [] } = ability.cost;
  if (mana !== undefined || !isUnlimited(ability)) return 0;
  let costs = tap ? Cost.Tap : 0;
  for (const { effect } of actions) {
    if (effect === 'removeCounters') costs |= Cost.Counter;
    else if (effect === 'sacrifice') costs |= Cost.Permanent;
    else return 0;
  }
  // A permanent that is tapped and sacrificed would have to be given back in two ways at once.
  return tap && costs & Cost.Permanent ? 0 : costs;
}

function refundsOn({ view, me }: BotBoard): number {
  let refunds = 0;
  for (const permanent of view.battlefield) {
    if (permanent.controller === me && !isLand(permanent)) refunds |= refundsOf(permanent);
  }
  return refunds;
}

const knownRefunds = new WeakMap<readonly Ability[], number>();

function refundsOf({ abilities }: ObjectView): number {
  let refunds = knownRefunds.get(abilities);
  if (refunds === undefined) {
    refunds = abilities.reduce((all, ability) => all | refundsOfOne(ability), 0);
    knownRefunds.set(abilities, refunds);
  }
  return refunds;
}

function refundsOfOne(ability: Ability): number {
  if (ability.ability === 'keyword')
    return ability.keyword === 'persist' || ability.keyword === 'undying' ? Cost.Permanent : 0;
  if (ability.ability !== 'triggered' || ability.oncePerTurn) return 0;
  const events = ability.events.filter(({ on }) => !['step', 'attack', 'cast'].includes(on));
  if (events.length === 0) return 0;
  const has = (name: string): boolean => contains(ability.effects, ({ effect }) => effect === name);
  // What leaves and comes back is untapped.
  const returns = contains(ability.effects, ({ to }) => to === 'battlefield');
  const untaps = has('untap') || returns;
  if (events.every(({ to, subject }) => to === 'battlefield' && subject?.select === 'self'))
    return untaps ? UNTAPS_ON_ENTERING : 0;
  // A token that comes of a card being played or drawn does not come of the loop.
  const makesToken = has('createTokens') && events.some(followsSacrifice);
  const replaces = makesToken || returns ? Cost.Permanent : 0;
  return (untaps ? Cost.Tap : 0) | replaces | (has('putCounters') ? Cost.Counter : 0);
}

function followsSacrifice({ on, from }: EventPattern): boolean {
  return from === 'battlefield' || ['sacrifice', 'putCounters', 'gainLife'].includes(on);
}

/** Permanents that do something as they come or go, and no partner at all. */
function partnersFor(
  ability: ActivatedAbility,
  { view, me }: BotBoard,
): Set<RoutinePlan['partner']> {
  const names = new Set<RoutinePlan['partner']>([undefined]);
  const chooses = contains(ability.cost, ({ select }) => select === 'choice');
  for (const permanent of view.battlefield) {
    if (permanent.controller !== me) continue;
    const { likesDying, enters } = profileOf(permanent);
    const isUseful = chooses ? likesDying : ability.targets !== undefined && enters.length > 0;
    if (isUseful) names.add(permanent.name);
  }
  return names;
}
