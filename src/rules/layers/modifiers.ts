/** Continuous effects that change characteristics or control. */
import type { Ability, StaticAbility, StaticOf } from '../../model/definition/index.ts';
import type { Filter } from '../../model/definition/references.ts';
import { contains, walk } from '../../model/definition/walk.ts';
import type { Entity } from '../../model/ids.ts';
import type { RulesText } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import type { Measured } from '../../state/state.ts';
import { loadStaticAbility } from '../abilities/statics.ts';
import { Aspect, aspectsRead } from '../aspects.ts';
import { memoize } from '../memo.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import { QuickFilter } from '../references/quick-filter.ts';
import { loadSelector, type Selection } from '../references/selectors.ts';
import { loadChange, type LoadedChange } from './changes.ts';

/** A permanent that passes none of the filters is out of scope. With `null`, none is. */
export type Scopes = readonly QuickFilter[] | null;

export interface Modifier {
  readonly is: 'modifier';
  /** The static ability that generates it; `null` for the effect of a resolved spell or ability. */
  readonly ability: StaticAbility | null;
  readonly what: Selection;
  readonly condition: Check | null;
  readonly changes: readonly LoadedChange[];
  readonly layers: number;
  readonly reads: number;
  /** The permanents that it may change, and those that may decide what it does. */
  readonly affects: Scopes;
  readonly counts: Scopes;
  readonly defining: boolean;
  readonly strips: boolean;
  readonly bars: boolean;
  readonly grantsEntry: boolean;
  /** It changes spells, or cards in other zones, and not permanents. */
  readonly offBattlefield: boolean;
  readonly changesCards: boolean;
}

/** A modifier on its way through the layers. */
export interface Applying {
  readonly modifier: Modifier;
  readonly frame: Frame;
  readonly timestamp: number;
  /** Fixed when it begins to apply (CR 613.6), or when it was created (CR 611.2c). */
  affected: readonly Entity[] | null;
  /** For each change, where that was fixed on resolution. */
  readonly measured: readonly Measured[] | null;
}

export function loadModifier(
  definition: StaticOf<'modify'>,
  ability: StaticAbility | null,
): Modifier {
  const { what } = definition;
  const defining = ability?.defining === true;
  const changes = definition.changes.map((change) => loadChange(change, defining));
  // What a granted ability reads is no concern of the effect that grants it.
  const measuring = definition.changes.filter(({ change }) => change !== 'gain');
  const elsewhere = contains(definition.what, ({ test, zone }) => {
    return test === 'zone' && zone !== 'battlefield';
  });
  return {
    is: 'modifier',
    ability,
    what: loadSelector(definition.what),
    condition: loadOptionalCondition(ability?.while),
    changes,
    layers: changes.reduce((mask, { layer }) => mask | layer, 0),
    // The scopes tell more exactly which permanents matter.
    reads: elsewhere ? 0 : aspectsRead([what, measuring, ability?.while]) & ~Aspect.Permanents,
    affects: scopesIn(what),
    counts: scopesIn([what.select === 'all' ? what.filter : what, measuring, ability?.while]),
    defining,
    strips: changes.some(({ strips }) => strips),
    bars: changes.some(({ bars }) => bars.length > 0),
    grantsEntry: contains(definition.changes, ({ replace }) => replace === 'entering'),
    offBattlefield: elsewhere,
    changesCards: contains(
      definition.what,
      ({ test, zone }) => test === 'zone' && zone !== 'battlefield' && zone !== 'stack',
    ),
  };
}

/** The measures, tests and statuses that look at permanents which no selector names. */
const FAR_REACHING: readonly unknown[] = [
  ...['devotion', 'party', 'history', 'modified', 'paired'],
  ...['attachedTo', 'bears', 'blocks', 'blockedBy'],
];

function scopesIn(definition: unknown): Scopes {
  if (
    contains(definition, (node) =>
      FAR_REACHING.includes(node.measure ?? node.status ?? node.test ?? node.select),
    )
  )
    return null;
  const scopes: QuickFilter[] = [];
  walk(definition, (node) => {
    if (node.select === 'all') scopes.push(new QuickFilter(node.filter as Filter));
  });
  return scopes;
}

/** CR 613.3, 613.7: characteristic-defining abilities first, then by timestamp. */
export function byTimestamp(first: Applying, second: Applying): number {
  const defining = Number(second.modifier.defining) - Number(first.modifier.defining);
  return defining || first.timestamp - second.timestamp;
}

/** Whether the static ability is in the text, by itself or as part of a keyword. */
export function hasStatic({ abilities }: RulesText, ability: StaticAbility): boolean {
  return abilities.includes(ability) || isPartOfKeyword(abilities, ability);
}

function isPartOfKeyword(abilities: readonly Ability[], ability: StaticAbility): boolean {
  return abilities.some((one) => 'means' in one && one.means.includes(ability));
}

export const modifiersGranted = memoize((abilities: readonly Ability[]) =>
  abilities.flatMap(modifiersIn),
);

function modifiersIn(ability: Ability): Modifier[] {
  if ('means' in ability) return ability.means.flatMap(modifiersIn);
  if (ability.ability !== 'static') return [];
  return loadStaticAbility(ability).filter((part) => part.is === 'modifier');
}
