/** CR 615.5: what else a prevention effect does, which a later sentence may say. */
import type { Amount, Effect, Ref } from '../../../model/definition/index.ts';
import { comparing, when } from '../../../model/definition/shorthand.ts';
import { contains, type DefinitionNode } from '../../../model/definition/walk.ts';
import { here, oneOf, Phrase, phrase, rule } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { lastOf } from '../blocks.ts';
import { whole } from '../static-abilities.ts';
import { inPlace } from './substitutions.ts';

/** From here on, "that much" and "the damage prevented this way" are what the effect prevents. */
export const preventedAmount: Phrase<Ref> = rule(() =>
  here((scope) => {
    const ref = scope.newRef();
    scope.amount = { measure: 'bound', ref };
    return ref;
  }),
);

const rider: Phrase<{ as: Ref; then: Effect[] }> = rule(() =>
  oneOf(
    phrase`if damage is prevented this way, ${preventedAmount} ${inPlace}`.map(([as, effects]) => ({
      as,
      then: [when(comparing({ measure: 'bound', ref: as }, '>=', 1), effects)],
    })),
    phrase`for each 1 damage prevented this way, ${preventedAmount} ${inPlace}`.map(
      ([as, [only, ...others]], scope) => {
        const count: Amount = { measure: 'bound', ref: as };
        scope.require(others.length === 0, 'only one thing can be done for each');
        if (only?.effect === 'createTokens' && only.count === 1)
          return { as, then: [{ ...only, count }] };
        if (only?.effect !== 'putCounters' || only.counters.some((pile) => pile.count !== 1))
          return scope.reject('only a token or a counter can be made for each');
        return {
          as,
          then: [{ ...only, counters: only.counters.map((pile) => ({ ...pile, count })) }],
        };
      },
    ),
    phrase`${preventedAmount} ${inPlace}`.map(([as, then], scope) => {
      scope.require(
        scope.kind === 'static' || contains(then, ({ ref }) => ref === as),
        'this is not about the damage that is prevented',
      );
      return { as, then };
    }),
  ),
);

function withRider<Part>(part: Part, added: { as: Ref; then: Effect[] }, scope: Scope): Part {
  let count = 0;
  const revised = JSON.parse(JSON.stringify(part), (_, node: DefinitionNode | null) => {
    if (node?.replace !== 'prevent' || node.then !== undefined) return node;
    count++;
    return { ...node, ...added };
  }) as Part;
  scope.require(count === 1, 'the sentence before this one prevents no damage');
  return revised;
}

export const afterPrevention: Phrase<void> = rule(() =>
  rider.map((added, scope) => {
    if (scope.kind === 'static') {
      scope.earlier = withRider(scope.earlier, added, scope);
      whole(scope);
    } else {
      scope.effects = scope.effects.with(-1, withRider(lastOf(scope, 'apply'), added, scope));
    }
  }),
);
