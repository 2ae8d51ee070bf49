import type { ActivatedAbility } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { manaValueOf } from '../../model/mana.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { loadCost, type LoadedCost } from '../casting/costs.ts';
import { loadProduction, MOST_MANA, type Production } from '../mana/production.ts';
import { memoize } from '../memo.ts';
import { type Check, loadOptionalCondition } from '../references/conditions.ts';
import { loadProgram, type Program } from '../stack/program.ts';
import { keyOf } from './key.ts';

export interface Activated {
  readonly definition: ActivatedAbility;
  readonly key: string;
  /** These are the definition's. Definitions have many shapes, which makes them slow to read. */
  readonly special: ActivatedAbility['special'];
  readonly label: ActivatedAbility['label'];
  readonly once: boolean;
  readonly leastX: number;
  readonly zone: Zone;
  readonly cost: LoadedCost;
  readonly program: Program;
  readonly sorcery: boolean;
  /** How often it can be activated in a turn. */
  readonly perTurn: number;
  readonly onlyIf: Check | null;
  readonly isMana: boolean;
  /** What a mana ability adds, where that can be told beforehand. */
  readonly production: Production | null;
  /** An upper bound on the mana that it gains in one payment, after its own cost. */
  readonly mostGained: number;
  /** A mana ability that costs only {T} and does nothing else. */
  readonly plain: boolean;
}

const LIBRARY_EFFECTS = ['draw', 'mill', 'surveil', 'search', 'dig'];

/** CR 605.1a. */
function isManaAbility(ability: ActivatedAbility): boolean {
  const movesLibraryCards = contains(ability, (node) => {
    const verb = LIBRARY_EFFECTS.includes(node.effect as string);
    return verb || node.select === 'top' || node.to === 'library';
  });
  return (
    ability.targets === undefined &&
    ability.cost.loyalty === undefined &&
    contains(ability.effects, (node) => node.effect === 'addMana') &&
    !movesLibraryCards
  );
}

function mostGained({ cost, oncePerTurn }: ActivatedAbility, { constant }: Production): number {
  if (constant === null) return MOST_MANA;
  const { mana, tap, needs } = loadCost(cost);
  const gain = Math.max(...constant.map((units) => units.length)) - (mana ? manaValueOf(mana) : 0);
  const usesUpItself = needs.some(
    ({ effect }) => 'what' in effect && effect.what.select === 'self',
  );
  return gain <= 0 || tap || oncePerTurn || usesUpItself ? Math.max(0, gain) : MOST_MANA;
}

export const loadActivated = memoize((definition: ActivatedAbility): Activated => {
  const { cost, effects } = definition;
  const isMana = isManaAbility(definition);
  const isForeseeable =
    cost.change === undefined &&
    !cost.waterbend &&
    !definition.once &&
    !definition.perTurn &&
    !loadCost(cost).mana?.flexible.length;
  const production = isMana && isForeseeable ? loadProduction(effects) : null;
  const onlyTaps = cost.tap === true && Object.keys(cost).length === 1;
  const onlyAdds = effects.every(({ effect }) => effect === 'addMana' || effect === 'defineX');
  return {
    definition,
    key: keyOf(definition),
    special: definition.special,
    label: definition.label,
    once: definition.once === true,
    leastX: cost.xAtLeast ?? 0,
    zone: definition.zone === undefined ? Zone.Battlefield : parseZone(definition.zone),
    cost: loadCost(cost),
    program: loadProgram(definition),
    // CR 606.3.
    sorcery: definition.sorcery === true || cost.loyalty !== undefined,
    perTurn: definition.oncePerTurn ? 1 : (definition.perTurn ?? Infinity),
    onlyIf: loadOptionalCondition(definition.onlyIf),
    isMana,
    production,
    mostGained: production === null ? 0 : mostGained(definition, production),
    plain:
      production !== null &&
      onlyTaps &&
      onlyAdds &&
      !definition.oncePerTurn &&
      !production.only?.rider,
  };
});
