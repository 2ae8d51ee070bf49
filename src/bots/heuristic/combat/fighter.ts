/** Creatures reduced to what matters in combat, and the arithmetic of one block. */
import type { ObjectView } from '../../../model/view.ts';
import type { FlagKeyword } from '../../../model/words.ts';
import type { BotBoard } from '../reading/board.ts';
import { profileOf, type Pump } from '../reading/profile.ts';
import { ValueScope } from '../reading/scope.ts';
import { deathPrice } from '../value/worth.ts';

export const Trait = {
  Flying: 1,
  Reach: 2,
  FirstStrike: 4,
  DoubleStrike: 8,
  Deathtouch: 16,
  Lifelink: 32,
  Trample: 64,
  Vigilance: 128,
  Menace: 256,
  Indestructible: 512,
  CantAttack: 1024,
  CantBlock: 2048,
  MustAttack: 4096,
  OneBlocker: 8192,
  Wither: 16384,
} as const;

const TRAITS: Partial<Record<string, number>> = {
  flying: Trait.Flying,
  reach: Trait.Reach,
  'first strike': Trait.FirstStrike,
  'double strike': Trait.DoubleStrike | Trait.FirstStrike,
  deathtouch: Trait.Deathtouch,
  lifelink: Trait.Lifelink,
  trample: Trait.Trample,
  vigilance: Trait.Vigilance,
  menace: Trait.Menace,
  indestructible: Trait.Indestructible,
  wither: Trait.Wither,
  defender: Trait.CantAttack,
  cantAttack: Trait.CantAttack,
  cantBlock: Trait.CantBlock,
  mustAttack: Trait.MustAttack,
  leastBlockers: Trait.Menace,
  infect: Trait.Wither,
  mostBlockers: Trait.OneBlocker,
};

const TRICK_PRICE = 2.4;
const LETHAL_COMMANDER = 21;
const LETHAL_POISON = 10;

export interface Fighter {
  readonly object: ObjectView;
  power: number;
  /** The damage that it takes to destroy it. */
  health: number;
  traits: number;
  readonly worth: number;
  /** The life that each point of its damage to a player stands for. */
  weight: number;
  /** Whether an ability keeps a creature from blocking it. */
  bars: ((blocker: ObjectView) => boolean) | undefined;
}

function traitsOf(keywords: readonly FlagKeyword[]): number {
  let traits = 0;
  for (const keyword of keywords) traits |= TRAITS[keyword] ?? 0;
  return traits;
}

export function fighterOf(board: BotBoard, object: ObjectView): Fighter {
  return {
    object,
    power: Math.max(0, object.power),
    health: object.toughness - object.damage,
    traits: traitsOf(object.keywords),
    worth: deathPrice(board, object),
    weight: 1,
    bars: profileOf(object).hasProtection
      ? (blocker) => board.seat.isProtectedFrom(object, blocker)
      : undefined,
  };
}

export function pumped(fighter: Fighter, { power, toughness, keywords }: Pump): Fighter {
  return {
    object: fighter.object,
    power: Math.max(0, fighter.power + power),
    health: fighter.health + toughness,
    traits: fighter.traits | traitsOf(keywords),
    worth: fighter.worth,
    weight: fighter.weight,
    bars: fighter.bars,
  };
}

/** A player's creatures, with the combat rules that permanents lay on them. */
export function armyOf(board: BotBoard, player: number): Fighter[] {
  const army = board.creaturesOf(player).map((creature) => fighterOf(board, creature));
  if (board.combatRulers.length === 0) return army;
  const fighters = new Map<ObjectView, Fighter>();
  for (const fighter of army) fighters.set(fighter.object, fighter);
  for (const source of board.combatRulers) {
    for (const { rule, while: condition } of profileOf(source).combatRules) {
      if (rule.static !== 'combat' && rule.static !== 'rule') continue;
      const scope = new ValueScope(board, source, source.controller);
      if ((rule.what.select === 'self' && !fighters.has(source)) || !scope.holds(condition))
        continue;
      for (const affected of scope.objects(rule.what)) {
        const fighter = fighters.get(affected);
        if (fighter === undefined) continue;
        fighter.traits |= TRAITS[rule.rule] ?? 0;
        if (rule.rule === 'assignsToughness') fighter.power = fighter.object.toughness;
        if (rule.rule !== 'cantBeBlocked') continue;
        fighter.bars = (blocker) => scope.matches(rule.by ?? [], blocker);
      }
    }
  }
  return army;
}

/** CR 903.10a, 704.5c: a commander's damage, and that of infect, may end the game before life does. */
export function against(board: BotBoard, army: Fighter[], victim: number): Fighter[] {
  const { life, counters } = board.view.players[victim]!;
  for (const fighter of army) {
    const { object } = fighter;
    let left = life;
    if (object.keywords.includes('infect')) left = LETHAL_POISON - (counters.poison ?? 0);
    else if (board.seat.isCommander(object))
      left = LETHAL_COMMANDER - board.seat.commanderDamage(object, victim);
    fighter.weight = Math.max(1, life / Math.max(1, left));
  }
  return army;
}

export function canBlock(blocker: Fighter, attacker: Fighter): boolean {
  if (blocker.traits & Trait.CantBlock || attacker.bars?.(blocker.object)) return false;
  return !(attacker.traits & Trait.Flying) || (blocker.traits & (Trait.Flying | Trait.Reach)) !== 0;
}

export function damageOf({ power, traits, weight }: Fighter): number {
  return Math.round(weight * (traits & Trait.DoubleStrike ? 2 * power : power));
}

function lethalTo(victim: Fighter, dealer: Fighter): number {
  if (victim.traits & Trait.Indestructible) return Infinity;
  return dealer.traits & Trait.Deathtouch ? 1 : victim.health;
}

/** What comes of one attacker and its blockers. */
export interface Clash {
  attackerDies: boolean;
  /** A bit for each blocker that dies. */
  dead: number;
  /** The worth that the blocking side loses, less what the attacking side loses. */
  material: number;
  /** The damage that reaches the defender. */
  through: number;
}

/** CR 510, 702.4, 702.7: the two damage steps, with the blockers killed in the order given. */
export function clash(attacker: Fighter, blockers: readonly Fighter[]): Clash {
  const result: Clash = { attackerDies: false, dead: 0, material: 0, through: 0 };
  let taken = 0;
  let carried = 0;
  for (let step = 0; step < 2 && !result.attackerDies; step++) {
    const deadBefore = result.dead;
    const attackerStrikes = strikes(attacker, step);
    let left = attackerStrikes ? attacker.power + carried : 0;
    let spare = left;
    for (let index = 0; index < blockers.length; index++) {
      if (deadBefore & (1 << index)) continue;
      const blocker = blockers[index]!;
      if (strikes(blocker, step) && blocker.power > 0) {
        taken += blocker.power;
        result.attackerDies ||= taken >= lethalTo(attacker, blocker);
      }
      const lethal = lethalTo(blocker, attacker);
      spare -= Math.min(lethal, blocker.health);
      if (!attackerStrikes || left < lethal) continue;
      left -= lethal;
      result.dead |= 1 << index;
      result.material += blocker.worth;
    }
    if (attacker.traits & Trait.Trample) result.through += Math.max(0, spare);
    carried = spare < 0 ? left : 0;
  }
  if (result.attackerDies) result.material -= attacker.worth;
  else if (blockers.length > 0 && blockers[0]!.traits & Trait.Wither) result.material -= taken;
  if (attacker.traits & Trait.Wither && result.dead === 0) result.material += attacker.power;
  return result;
}

/** What a trick on one of a block's creatures gains its controller, less the price of the card. */
export function trickGain(
  attacker: Fighter,
  blockers: readonly Fighter[],
  own: Fighter,
  trick: Pump,
): number {
  const withTrick = (one: Fighter): Fighter => (one === own ? pumped(one, trick) : one);
  const change =
    clash(withTrick(attacker), blockers.map(withTrick)).material -
    clash(attacker, blockers).material;
  return (own === attacker ? change : -change) - TRICK_PRICE;
}

function strikes({ traits }: Fighter, step: number): boolean {
  if (traits & Trait.DoubleStrike) return true;
  return (step === 0) === ((traits & Trait.FirstStrike) !== 0);
}
