/** Actions on several objects that happen at the same time (CR 608.2f). */
import type { Effect } from '../../../model/definition/index.ts';
import {
  among,
  bound,
  chosenFrom,
  controlledBy,
  inZone,
  is,
  not,
  ownedBy,
} from '../../../model/definition/shorthand.ts';
import { oneOf, Phrase, phrase, rule, series, words } from '../../parser/phrase.ts';
import { Scope, type Things } from '../../parser/scope.ts';
import { everyOne, singular } from '../nouns/descriptions.ts';
import { acting, implying, indefinite, self } from '../nouns/objects.ts';

function isOneAction(effect: Effect): boolean {
  if (effect.effect === 'move') return effect.to !== 'library' && !effect.untilSourceLeaves;
  return ['sacrifice', 'discard', 'destroy', 'tap', 'untap'].includes(effect.effect);
}

/** No choice takes what an earlier one of them has. */
export function atOnce(effects: readonly Effect[], scope: Scope): Effect {
  scope.require(effects.every(isOneAction), 'these cannot be done at the same time');
  const apart = effects.map((effect, index) => {
    if (!('what' in effect) || effect.what.select !== 'choice') return effect;
    const taken = effects.slice(0, index).map(({ as }) => not(is(bound(as!))));
    return { ...effect, what: { ...effect.what, from: among(effect.what.from, taken) } };
  });
  return { effect: 'together', effects: apart };
}

/** In a cost the actions stand by themselves, since no object can pay twice (CR 118.3). */
export function apartInCost(effect: Effect): Effect[] {
  if (effect.effect !== 'together') return [effect];
  return effect.effects.map((one, index) => {
    if (
      index === 0 ||
      !('what' in one) ||
      one.what.select !== 'choice' ||
      one.what.from.select !== 'among'
    )
      return one;
    return { ...one, what: { ...one.what, from: one.what.from.of } };
  });
}

/** "Sacrifice this and a land", "discard an Island card and another card". */
export const severalChoices: Phrase<Effect[]> = rule(() => {
  const verb = words({ 'sacrifice[s]': 'sacrifice', 'discard[s]': 'discard' });
  const further = phrase`another ${singular}`.map(([described], scope): Things => {
    scope.require(described.nouns[0] === 'card', 'it is unclear what "other" is other than');
    return {
      selector: chosenFrom(everyOne(described, scope), scope.actor),
      nouns: described.nouns,
      plural: false,
    };
  });
  return phrase`${verb} ${series(oneOf(self, further, indefinite), 'and')}`.map(
    ([effect, parts], scope) => {
      const player = scope.actor;
      const place =
        effect === 'discard' ? [inZone('hand'), ownedBy(player)] : [controlledBy(player)];
      const effects = parts.map((things): Effect => {
        scope.require(
          effect === 'sacrifice' || things.selector.select !== 'self',
          'this card is not known to be in a hand',
        );
        const what = acting(
          implying(things, place),
          scope,
          effect === 'discard' ? 'card' : 'permanent',
        );
        return {
          ...(effect === 'discard' ? { effect, what } : { effect, player, what }),
          as: scope.newRef(),
        };
      });
      return [
        scope.produced(
          atOnce(effects, scope),
          effect === 'discard' ? 'discarded' : 'sacrificed',
          ['card', ...parts.flatMap(({ nouns }) => nouns)],
          true,
        ),
      ];
    },
  );
});
