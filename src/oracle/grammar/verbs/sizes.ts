/** Verbs that set power and toughness from those of another creature. */
import type { Effect, Selector, Static } from '../../../model/definition/index.ts';
import {
  all,
  exists,
  inZone,
  is,
  modify,
  ofType,
  statistic,
  when,
} from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { duration } from '../continuous/durations.ts';
import { acting, group, self } from '../nouns/objects.ts';
import { objectPossessor } from '../nouns/players.ts';
import { target } from '../nouns/targets.ts';

function withPower(what: Selector, from: Selector): Static {
  return { static: 'modify', what, changes: [{ change: 'base', power: statistic('power', from) }] };
}

export const sizeVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`have the base power and toughness of ${group} become equal to ${self} 's power and toughness ${duration}`.map(
      ([things, { selector }, until], scope) => {
        const [power, toughness] = [statistic('power', selector), statistic('toughness', selector)];
        return [
          modify(acting(things, scope, 'permanent'), [{ change: 'base', power, toughness }], until),
        ];
      },
    ),
    // CR 701.12a, 701.12g: both are measured before either changes.
    phrase`exchange ${objectPossessor} power and the power of ${target} ${duration}`.map(
      ([one, other, until], scope) => {
        scope.require(!one.plural && !other.plural, 'this must be two creatures');
        const [first, second] = [one.selector, other.selector];
        const areThere = [first, second].map((each) =>
          exists(all([inZone('battlefield'), ofType('creature'), is(each)])),
        );
        const statics = [withPower(first, second), withPower(second, first)];
        return [when({ check: 'all', of: areThere }, [{ effect: 'apply', statics, until }])];
      },
    ),
  ),
);
