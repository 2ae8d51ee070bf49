import type { ActivatedAbility } from '../../model/definition/index.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { aspectsRead } from '../aspects.ts';
import { loadManaAbility, type ManaAbility } from '../mana/abilities.ts';
import { memoize } from '../memo.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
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
  /** What decides whether it can be activated, other than its player's own things. */
  readonly reads: number;
  /** `null` unless it is a mana ability. */
  readonly mana: ManaAbility | null;
}

export const loadActivated = memoize((definition: ActivatedAbility): Activated => {
  const { cost } = definition;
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
    reads: aspectsRead([cost, definition.onlyIf]) | loadProgram(definition).reads,
    mana: loadManaAbility(definition),
  };
});
