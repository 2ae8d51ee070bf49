import type { TriggeredAbility } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { keyOf } from '../abilities/key.ts';
import { aspectsRead } from '../aspects.ts';
import { loadProduction, type Production } from '../mana/production.ts';
import { memoize } from '../memo.ts';
import { loadPattern, type Pattern } from '../pipeline/patterns.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import { loadProgram, type Program } from '../stack/program.ts';

export interface Trigger {
  readonly definition: TriggeredAbility;
  readonly key: string;
  readonly zone: Zone;
  readonly patterns: readonly Pattern[];
  /** The kinds of event that it waits for: after they happen, and looking back. */
  readonly hears: number;
  readonly looksBack: number;
  readonly state: Check | null;
  /** CR 603.4. */
  readonly intervening: Check | null;
  /** CR 603.2h: the key of what it does only once each turn, after which it no longer triggers. */
  readonly limit: string | null;
  readonly program: Program;
  /** What it adds, if it is a triggered mana ability (CR 605.1b). */
  readonly production: Production | null;
  /** What it adds depends on the type that was produced. */
  readonly copiesMana: boolean;
  /** What decides whether it adds mana, and how much. */
  readonly manaReads: number;
}

export const loadTrigger = memoize((definition: TriggeredAbility): Trigger => {
  const patterns = definition.events.map((event) => loadPattern(event));
  const bitsOf = (looksBack: boolean): number =>
    patterns.reduce((bits, one) => (one.looksBack === looksBack ? bits | one.bits : bits), 0);
  const followsMana = definition.events.some(({ on }) => on === 'tapForMana');
  const limited = definition.effects.find((one) => one.effect === 'may' && one.oncePerTurn);
  return {
    definition,
    limit: limited === undefined ? null : keyOf(limited),
    key: keyOf(definition),
    zone: definition.zone === undefined ? Zone.Battlefield : parseZone(definition.zone),
    patterns,
    hears: bitsOf(false),
    looksBack: bitsOf(true),
    state: loadOptionalCondition(definition.state),
    intervening: loadOptionalCondition(definition.if),
    program: loadProgram(definition),
    copiesMana:
      followsMana &&
      (definition.events.some(({ mana }) => mana) ||
        contains(definition.effects, (node) => node.output === 'produced')),
    manaReads: followsMana ? aspectsRead(definition) : 0,
    production: followsMana && !definition.targets ? loadProduction(definition.effects) : null,
  };
});
