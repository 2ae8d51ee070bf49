/** CR 602.5b: abilities that are borrowed from other objects, and can each be activated once a turn. */
import type { Ability } from '../../model/definition/index.ts';
import { spellOut } from '../keywords/spell-out.ts';
import { memoize } from '../memo.ts';

const byLender = memoize<readonly Ability[], (readonly Ability[] | undefined)[]>(() => []);

/** `lender` keeps two equal abilities from sharing their one use. */
export function onceEachTurn(abilities: readonly Ability[], lender: number): readonly Ability[] {
  return (byLender(abilities)[lender] ??= abilities.map((ability) => limited(ability, lender)));
}

function limited(ability: Ability, lender: number): Ability {
  if (ability.ability === 'activated') return { ...ability, oncePerTurn: true, lender };
  if (ability.ability !== 'keyword') return ability;
  if (ability.keyword === 'defined')
    return { ...ability, means: ability.means.map((part) => limited(part, lender)) };
  const means = spellOut(ability, 0).map((part) => limited(part, lender));
  return {
    ability: 'keyword',
    keyword: 'defined',
    name: ability.keyword,
    means,
    ...('cost' in ability && { terms: { cost: ability.cost } }),
  };
}
