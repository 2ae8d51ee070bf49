/** Short names for the commonest pieces of a definition. */
import type { CardType, ZoneName } from '../words.ts';
import type { Condition, Filter, Ref, Selector, Status, Test } from './references.ts';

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
