/** What a piece of a definition shows of its purpose, whatever the state of the game. */
import type {
  Ability,
  ActivatedAbility,
  Cost,
  Effect,
  EventPattern,
  Instructions,
  Selector,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../../model/definition/walk.ts';
import { ALL_COLORS, manaBit, manaValueOf, parseManaCost } from '../../../model/mana.ts';
import { BASIC_LAND_TYPES } from '../../../model/subtypes.ts';
import { FLAG_KEYWORDS, isOneOf } from '../../../model/words.ts';
import { sizeOf } from '../effects/entry.ts';
import { yieldOf } from '../effects/table.ts';
import type { Pump } from './profile.ts';
import { mentions } from './mentions.ts';

/** Only its cost limits how often a permanent's ability can be activated. */
export function isUnlimited(ability: ActivatedAbility): boolean {
  const { cost, zone, once, oncePerTurn, perTurn } = ability;
  return !once && !oncePerTurn && (perTurn ?? zone ?? cost.loyalty) === undefined;
}

export function burnOf({ targets, effects }: Instructions): number {
  if (!contains(targets?.[0], ({ test }) => test === 'player' || test === 'opponent')) return 0;
  const least = (list: readonly Effect[] = []): number => {
    for (const effect of list) {
      if (effect.effect === 'if') return Math.min(least(effect.then), least(effect.otherwise));
      if (effect.effect !== 'damage' && effect.effect !== 'loseLife') continue;
      const amount = effect.effect === 'damage' ? effect.parts[0]?.amount : effect.amount;
      return typeof amount === 'number' ? amount : 0;
    }
    return 0;
  };
  return least(effects);
}

/** How many times over a repeating trigger counts. One that needs no help counts most. */
export function usesOf({ on, player }: EventPattern, { bind }: TriggeredAbility): number {
  // What happens to each player in their own turn favours nobody.
  if (on === 'step' && player?.select !== 'you' && bind?.player !== undefined) return 0;
  if (on === 'step') return 1.8;
  return on === 'transform' ? 0.4 : 1;
}

export function activationWorth({ cost, effects }: ActivatedAbility): number {
  if (cost.loyalty !== undefined) return 1.5;
  const mana = parseManaCost(cost.mana ?? '');
  const net =
    yieldOf(effects) + yieldOf(cost.actions ?? []) - 0.25 * (mana ? manaValueOf(mana) : 0);
  return Math.min(2, Math.max(0.3, net));
}

export function isShedding({ effect, from }: DefinitionNode): boolean {
  return effect === 'removeCounters' && (from as DefinitionNode).select === 'self';
}

export function isPumping(node: DefinitionNode): boolean {
  return node.change === 'boost' || node.keyword === 'deathtouch';
}

export function pumpOf(spell: Instructions | undefined): Pump {
  const pump: Pump = { power: 0, toughness: 0, keywords: [] };
  walk(spell, ({ change, power, toughness, keyword }) => {
    if (change === 'boost' && typeof power === 'number' && typeof toughness === 'number') {
      pump.power += power;
      pump.toughness += toughness;
    }
    if (typeof keyword === 'string' && isOneOf(FLAG_KEYWORDS, keyword)) pump.keywords.push(keyword);
  });
  return pump;
}

function isLibraryTop({ select }: DefinitionNode): boolean {
  return select === 'top';
}

function isRemoval(node: DefinitionNode): boolean {
  const { effect } = node;
  if (effect === 'damage' || effect === 'destroy' || effect === 'fight') return true;
  if (effect === 'move' && node.to === 'library')
    return (node.what as DefinitionNode).select === 'bound' && node.randomOrder === undefined;
  if (effect === 'move') return node.to === 'exile' && !contains(node.what, isLibraryTop);
  return node.counter === '-1/-1' || (typeof node.toughness === 'number' && node.toughness < 0);
}

export function manaMadeBy(effects: readonly Effect[]): number {
  let mask = 0;
  for (const effect of effects) {
    if (effect.effect !== 'addMana') continue;
    const { mana } = effect;
    if (mana.output !== 'options') mask |= ALL_COLORS;
    else for (const option of mana.options) for (const type of option) mask |= manaBit(type);
  }
  return mask;
}

export function mostManaOf(effects: readonly Effect[]): number {
  let amount = 0;
  for (const effect of effects) {
    if (effect.effect !== 'addMana') continue;
    const { mana } = effect;
    if (mana.output === 'options') amount += mana.options[0]!.length * sizeOf(mana.times);
    else amount += mana.output === 'combination' ? sizeOf(mana.count) : 1;
  }
  return amount;
}

export function manaIn({ mana = '' }: Cost): number {
  const cost = parseManaCost(mana);
  return cost ? manaValueOf(cost) : 0;
}

export function isYou(player: unknown): boolean {
  return (player as Selector | undefined)?.select === 'you';
}

export function isLandTest({ type, supertype, subtype }: DefinitionNode): boolean {
  return type === 'land' || supertype === 'basic' || BASIC_LAND_TYPES.includes(subtype as string);
}

const namesLand = mentions(isLandTest);

export function isLandSearch(effect: Effect | undefined): boolean {
  return effect?.effect === 'search' && namesLand(effect.filter);
}

export function isOwnGraveyard({ filter }: DefinitionNode): boolean {
  return (
    contains(filter, ({ zone }) => zone === 'graveyard') &&
    contains(filter, ({ test, player }) => test === 'owner' && isYou(player))
  );
}

/** It harms all creatures of some kind. */
export function isSweeping(node: DefinitionNode): boolean {
  const victims = (node.what ?? (node.amount === undefined ? undefined : node.to)) as
    Selector | undefined;
  if (victims?.select !== 'all' || !contains(victims, ({ type }) => type === 'creature'))
    return false;
  return node.amount !== undefined || contains(node, isRemoval);
}

/** Not so what only hurts players, or exiles a permanent to bring it straight back. */
export function removesPermanents(instructions: Instructions | undefined): boolean {
  const [first, second] = instructions?.effects ?? [];
  const blinks =
    first?.effect === 'move' && second?.effect === 'move' && second.to === 'battlefield';
  return (
    !blinks &&
    contains(instructions, isRemoval) &&
    contains(instructions, ({ zone }) => zone === 'battlefield')
  );
}

export function isRecurring(ability: Ability): boolean {
  if (ability.ability !== 'triggered' || ability.zone !== 'graveyard') return false;
  return (
    contains(ability.effects, ({ to }) => to === 'battlefield') &&
    !contains(ability.effects, ({ effect }) => effect === 'payMana')
  );
}

export function isArtifactCount(node: DefinitionNode): boolean {
  const counts = node.keyword === 'affinity' || node.measure === 'count';
  return counts && contains(node, ({ type }) => type === 'artifact');
}

export function isDiscount(node: DefinitionNode): boolean {
  const isOwnCost = node.static === 'cost' && (node.what as Selector).select === 'self';
  return isOwnCost || node.keyword === 'affinity';
}

/** "Target spell" is two tests: the stack, and being a spell. */
export function isNarrowCounter({ effect, filter }: DefinitionNode): boolean {
  if (effect === 'payMana') return true;
  return (
    Array.isArray(filter) && filter.length > 2 && contains(filter, ({ zone }) => zone === 'stack')
  );
}

/** The permanent takes itself off the battlefield. */
export function isLeaving(effect: Effect): boolean {
  const moves = effect.effect === 'sacrifice' || effect.effect === 'move';
  return moves && effect.what.select === 'self';
}

export const paysLife = mentions(({ effect }) => effect === 'payLife');
export const sacrifices = mentions(({ effect }) => effect === 'sacrifice');
