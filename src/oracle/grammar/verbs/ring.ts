/** CR 701.54: the Ring tempts a player. The player has a mark for each of the first four times. */
import type {
  Ability,
  Condition,
  Effect,
  Static,
  Test,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  chosenFrom,
  controlledBy,
  exists,
  inZone,
  is,
  marked,
  negated,
  not,
  statistic,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { Scope } from '../../parser/scope.ts';
import { candidateStat } from '../nouns/qualifiers.ts';
import { creaturesOf, reported } from './action-effects.ts';

export const BEARER = 'ring-bearer';
const LEVELS = [1, 2, 3, 4];

export const YOUR_RING_BEARER = all([inZone('battlefield'), marked(BEARER), controlledBy(YOU)]);

export function wasTempted(times: number): Condition {
  return exists(among(YOU, [marked(`ring ${times}`)]));
}

/** CR 701.54c. */
function emblem(scope: Scope): Ability[] {
  const stronger: Test = {
    test: 'compare',
    left: candidateStat('power'),
    is: '>',
    right: statistic('power', YOUR_RING_BEARER),
  };
  const statics: Static[] = [
    {
      static: 'modify',
      what: YOUR_RING_BEARER,
      changes: [{ change: 'addTypes', supertypes: ['legendary'] }],
    },
    { static: 'combat', what: YOUR_RING_BEARER, rule: 'cantBeBlocked', by: [stronger] },
  ];
  const triggers = scope.context.written(
    'Whenever your Ring-bearer attacks, draw a card and then discard a card.',
    "Whenever a creature blocks your Ring-bearer, that creature's controller sacrifices it at end of combat.",
    'Whenever your Ring-bearer deals combat damage to a player, each opponent loses three life.',
  ) as TriggeredAbility[];
  return [
    { ability: 'static', statics },
    ...triggers.map((trigger, index) => ({
      ...trigger,
      events: trigger.events.map((event) => ({ ...event, while: wasTempted(index + 2) })),
    })),
  ];
}

export function temptation(scope: Scope): Effect[] {
  const marking = (times: number): Effect => ({ effect: 'mark', what: YOU, mark: `ring ${times}` });
  const as = scope.newRef();
  return [
    when(negated(wasTempted(1)), [{ effect: 'emblem', player: YOU, abilities: emblem(scope) }]),
    ...LEVELS.slice(1)
      .toReversed()
      .map((times) => when(wasTempted(times - 1), [marking(times)])),
    marking(1),
    { effect: 'pick', what: chosenFrom(creaturesOf(YOU), YOU), as },
    {
      effect: 'mark',
      what: among(YOUR_RING_BEARER, [not(is(bound(as)))]),
      mark: BEARER,
      remove: true,
    },
    { effect: 'mark', what: bound(as), mark: BEARER },
    reported('ring tempts', YOU),
  ];
}
