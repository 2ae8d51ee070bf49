import type { PrintedSize } from '../../model/definition/card.ts';
import type { Ability } from '../../model/definition/abilities.ts';
import type { Change } from '../../model/definition/continuous.ts';
import type { Amount, Condition, EventPattern } from '../../model/definition/references.ts';
import { comparing, marked, not, SELF, selfIs } from '../../model/definition/shorthand.ts';

/** Abilities that a permanent has only at some levels, or on a condition that a heading gives. */

export type Body = readonly [power: PrintedSize, toughness: PrintedSize];

/** The abilities, for as long as the condition holds. */
export function gated(abilities: readonly Ability[], holds: Condition | undefined): Ability[] {
  if (holds === undefined) return [...abilities];
  const both = (own: Condition | undefined): Condition =>
    own ? { check: 'all', of: [holds, own] } : holds;
  const direct: Ability[] = [];
  const gained: Ability[] = [];
  for (const ability of abilities) {
    if (ability.ability === 'static') direct.push({ ...ability, while: both(ability.while) });
    else if (ability.ability === 'activated' && ability.zone)
      direct.push({ ...ability, onlyIf: both(ability.onlyIf) });
    else gained.push(ability);
  }
  return gained.length === 0
    ? direct
    : [...direct, changing([{ change: 'gain', abilities: gained }], holds)];
}

/** Whether `gated` can hold an ability back. It cannot reach a card that is off the battlefield. */
export function canBeGated(ability: Ability): boolean {
  if (ability.ability === 'triggered') return ability.zone === undefined;
  return (
    ability.ability === 'static' || ability.ability === 'activated' || ability.ability === 'keyword'
  );
}

export function changing(changes: Change[], holds: Condition): Ability {
  return { ability: 'static', statics: [{ static: 'modify', what: SELF, changes }], while: holds };
}

/** CR 711.2, 721.2a. */
export function hasCounters(counter: string, least: number, most?: number): Condition {
  const count: Amount = { measure: 'counters', on: SELF, counter };
  const enough = comparing(count, '>=', least);
  return most === undefined ? enough : { check: 'all', of: [enough, comparing(count, '<=', most)] };
}

export function atLevel(level: number): Condition {
  return selfIs(marked(`level ${level}`));
}

/** CR 716.2a. A Class keeps the mark of each level that it has reached. */
export function levelBar(mana: string, level: number): Ability {
  const mark = `level ${level}`;
  const below = level > 2 ? [marked(`level ${level - 1}`)] : [];
  const onlyIf = selfIs(...below, not(marked(mark)));
  return {
    ability: 'activated',
    label: mark,
    cost: { mana },
    sorcery: true,
    onlyIf,
    effects: [{ effect: 'mark', what: SELF, mark }],
  };
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

/** CR 714.2b, 714.2c. */
export function chapterEvents(numerals: string): EventPattern[] {
  return numerals.split(', ').map((numeral) => ({
    on: 'putCounters',
    subject: SELF,
    counter: 'lore',
    reaches: NUMERALS.indexOf(numeral) + 1,
  }));
}

export const CHAPTERS = /^((?:(?:I{1,3}|IV|VI?), )*(?:I{1,3}|IV|VI?)) — /;
