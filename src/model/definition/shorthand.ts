/** Short names for the commonest pieces of a definition. */
import type { CardType, FlagKeyword, ZoneName } from '../words.ts';
import type { Change, Duration } from './continuous.ts';
import type { Cost, Effect } from './effects.ts';
import type {
  Amount,
  Comparison,
  Condition,
  EventPattern,
  Filter,
  Ref,
  Selector,
  Stat,
  Status,
  Test,
} from './references.ts';

export const SELF: Selector = { select: 'self' };
export const YOU: Selector = { select: 'you' };
export const CANDIDATE: Selector = { select: 'candidate' };
export const ATTACHED: Selector = { select: 'attached' };
export const PLAYERS: Selector = { select: 'all', filter: [{ test: 'player' }] };
export const OPPONENTS: Selector = { select: 'all', filter: [{ test: 'opponent' }] };

export function bound(ref: Ref): Selector {
  return { select: 'bound', ref };
}

export function all(filter: Filter): Selector {
  return { select: 'all', filter };
}

export function among(of: Selector, filter: Filter): Selector {
  return filter.length === 0 ? of : { select: 'among', of, filter };
}

export function controllerOf(of: Selector): Selector {
  return { select: 'controller', of };
}

export function ownerOf(of: Selector): Selector {
  return { select: 'owner', of };
}

export function inZone(zone: ZoneName): Test {
  return { test: 'zone', zone };
}

export function ofType(type: CardType): Test {
  return { test: 'type', type };
}

export function status(state: Status): Test {
  return { test: 'status', status: state };
}

export function controlledBy(player: Selector): Test {
  return { test: 'controller', player };
}

export function ownedBy(player: Selector): Test {
  return { test: 'owner', player };
}

export function is(one: Selector): Test {
  return { test: 'is', one };
}

export function not(test: Test): Test {
  return test.test === 'not' ? test.of : { test: 'not', of: test };
}

export function exists(of: Selector): Condition {
  return { check: 'exists', of };
}

export function did(ref: Ref): Condition {
  return { check: 'did', ref };
}

export function negated(condition: Condition): Condition {
  return condition.check === 'not' ? condition.of : { check: 'not', of: condition };
}

export const CREATURES_YOU_CONTROL: Filter = [
  inZone('battlefield'),
  ofType('creature'),
  controlledBy(YOU),
];

export function marked(mark: string): Test {
  return { test: 'marked', mark };
}

export function such(condition: Condition): Test {
  return { test: 'holds', condition };
}

export function ofSubtype(subtype: string): Test {
  return { test: 'subtype', subtype };
}

/** Whether the source passes the tests. */
export function selfIs(...filter: Filter): Condition {
  return exists(among(SELF, filter));
}

export function wasPaid(cost: string): Condition {
  return selfIs({ test: 'paid', cost });
}

export function comparing(left: Amount, is: Comparison, right: Amount): Condition {
  return { check: 'compare', left, is, right };
}

export function statistic(stat: Stat, of: Selector): Amount {
  return { measure: 'stat', stat, of, combine: 'sum' };
}

/** The event has happened this turn. */
export function happened(event: EventPattern): Condition {
  return comparing({ measure: 'history', event, of: 'events' }, '>=', 1);
}

/** The player picks exactly so many. */
export function chosenFrom(from: Selector, by: Selector, count: Amount = 1): Selector {
  return { select: 'choice', by, from, min: count, max: count };
}

export function topOf(player: Selector, count: Amount = 1): Selector {
  return { select: 'top', count, of: player };
}

export function cardsIn(zone: ZoneName, owner: Selector, ...filter: Filter): Selector {
  return all([status('card'), inZone(zone), ownedBy(owner), ...filter]);
}

export function when(condition: Condition, then: Effect[], otherwise?: Effect[]): Effect {
  return { effect: 'if', condition, then, ...(otherwise && { otherwise }) };
}

export function modify(what: Selector, changes: Change[], until: Duration): Effect {
  return { effect: 'apply', statics: [{ static: 'modify', what, changes }], until };
}

export function gaining(keyword: FlagKeyword): Change {
  return { change: 'gain', abilities: [{ ability: 'keyword', keyword }] };
}

export function plusCounters(on: Selector, count: Amount, player: Selector = YOU): Effect {
  return { effect: 'putCounters', player, on, counters: [{ counter: '+1/+1', count }] };
}

/** A cost, as the effects of paying it while something resolves. */
export function paymentOf({ mana, waterbend, actions = [] }: Cost): Effect[] {
  const payments: Effect[] = mana === undefined ? [] : [{ effect: 'payMana', player: YOU, mana }];
  if (waterbend)
    payments.push({ effect: 'payMana', player: YOU, mana: waterbend, waterbend: true });
  return [...payments, ...actions];
}

/** CR 400.11. */
export const OUTSIDE: Filter = [inZone('command'), status('outside')];

/** It asks where a card is now, even one that is otherwise read as it last was on the battlefield. */
export const STILL_IN_GRAVEYARD: Test = such(exists(all([inZone('graveyard'), is(CANDIDATE)])));
