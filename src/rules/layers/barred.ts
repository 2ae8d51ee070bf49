/** CR 113.11: a resolving effect does not give a permanent an ability that it can't have. */

import type { Ability } from '../../model/definition/index.ts';
import type { Entity } from '../../model/ids.ts';
import { keywordName } from '../../state/characteristics.ts';
import type { LastingEffect } from '../../state/state.ts';
import type { Rules } from '../rules.ts';

function barredFor({ layers }: Rules, entity: Entity): string[] {
  return layers.barring
    .filter(({ affected }) => affected?.includes(entity))
    .flatMap(({ modifier }) => modifier.changes.flatMap(({ bars }) => bars));
}

/** The effect as it begins. Each permanent that is barred from some of it gets a lesser effect of its own. */
export function withoutBarred(game: Rules, effect: LastingEffect): LastingEffect[] {
  const definition = effect.static;
  if (definition.static !== 'modify' || game.layers.barring.length === 0) return [effect];
  const lesser = effect.affected.flatMap((entity) => {
    const barred = barredFor(game, entity);
    const isBarred = (ability: Ability): boolean => barred.includes(keywordName(ability) ?? '');
    if (!definition.changes.some((one) => one.change === 'gain' && one.abilities.some(isBarred)))
      return [];
    const changes = definition.changes.map((one) =>
      one.change === 'gain'
        ? { ...one, abilities: one.abilities.filter((ability) => !isBarred(ability)) }
        : one,
    );
    return [{ ...effect, static: { ...definition, changes }, affected: [entity] }];
  });
  const affected = effect.affected.filter(
    (entity) => !lesser.some((one) => one.affected[0] === entity),
  );
  return affected.length === 0 ? lesser : [{ ...effect, affected }, ...lesser];
}
