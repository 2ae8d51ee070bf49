import type { Effect } from '../../model/definition/effects.ts';
import {
  among,
  bound,
  did,
  exists,
  negated,
  OPPONENTS,
  when,
} from '../../model/definition/shorthand.ts';
import { listOf, oneOf, Phrase, phrase, rule, words } from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { count, equalTo } from './amounts.ts';
import { isAllOrNothing, lastOf, replaceLast } from './blocks.ts';
import { clauses } from './clauses.ts';
import { self } from './nouns/objects.ts';
import { actions } from './verbs/index.ts';

/** Sentences about those of several players who did, or did not, do something. */

/** CR 118.12: "each opponent who doesn't" goes on with the loop before it, for each by themself. */
export const eachWho: Phrase<void> = rule(() => {
  const who =
    phrase`for? each ${words({ player: false, opponent: true })} who ${words({ does: true, 'searched their|a library this way': true, "doesn't|can't": false })}`.map(
      ([isOpponent, done], scope) => {
        const loop = lastOf(scope, 'forEach');
        scope.actor = scope.mention({
          selector: bound(loop.ref),
          nouns: ['player'],
          plural: false,
        }).selector;
        scope.verbForm = 'third';
        return { loop, done, sparesYou: isOpponent && !isSame(loop.of, OPPONENTS) };
      },
    );
  return phrase`${who} ${oneOf(
    actions,
    phrase`, ${clauses}`.map(([effects]) => effects),
  )}`.map(([{ loop, done, sparesYou }, effects], scope) => {
    // "Each who does" can follow "each who doesn't", and asks about the same option.
    const [before, last] = [loop.effects.at(-2), loop.effects.at(-1)];
    const isSecond =
      done &&
      before?.as !== undefined &&
      last?.effect === 'if' &&
      isSame(last.condition, negated(did(before.as)));
    const place = isSecond ? -2 : -1;
    const option = loop.effects.at(place);
    if (option === undefined || !isAllOrNothing(option))
      return scope.reject('nobody was given an option');
    const as = option.as ?? scope.newRef();
    const isOpponent = exists(among(bound(loop.ref), [{ test: 'opponent' }]));
    const then = sparesYou ? [when(isOpponent, effects)] : effects;
    const test: Effect = { effect: 'if', condition: done ? did(as) : negated(did(as)), then };
    replaceLast(scope, {
      ...loop,
      effects: [...loop.effects.with(place, { ...option, as }), test],
    });
    scope.mentions = scope.mentions.filter(({ selector }) => !isSame(selector, bound(loop.ref)));
  });
});

/** The same, where those who declined are dealt damage and the text repeats what they declined. */
export const damageToEachWho: Phrase<void> = rule(() => {
  const declined = listOf(
    words({ 'sacrifice a permanent|creature': 'sacrifice', 'discard a card': 'discard' }),
    'or',
  );
  const size = oneOf(phrase`${count} damage`, phrase`damage ${equalTo}`);
  return phrase`then? ${self} deals ${size} to each opponent who didn't ${declined} this way`.map(
    ([source, [amount], verbs], scope) => {
      const loop = lastOf(scope, 'forEach');
      const option = loop.effects.at(-1);
      if (option?.effect !== 'may' || !isSame(loop.of, OPPONENTS))
        return scope.reject('no opponent was given an option');
      const offered = option.effects.flatMap((one) =>
        one.effect === 'oneOf' ? one.options.flat() : [one],
      );
      scope.require(
        isSame(
          offered.map(({ effect }): string => effect),
          verbs,
        ),
        'this is not what they could do',
      );
      const as = option.as ?? scope.newRef();
      const damage: Effect = {
        effect: 'damage',
        source: source.selector,
        parts: [{ amount, to: bound(loop.ref) }],
      };
      replaceLast(scope, {
        ...loop,
        effects: [...loop.effects.with(-1, { ...option, as }), when(negated(did(as)), [damage])],
      });
    },
  );
});
