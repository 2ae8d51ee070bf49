/** Plans an attack as a whole: the likely blocks, and then the attack that comes back. */
import { isReady, type BotBoard } from '../reading/board.ts';
import { memberOf, totalOver } from '../reading/crowd.ts';
import { profileOf, type Pump } from '../reading/profile.ts';
import { burnReach, trickAtHand } from '../value/reach.ts';
import { sum } from '../reading/scope.ts';
import { WIN, lifePrice, worthOf } from '../value/worth.ts';
import { byDamage, planBlocks } from './blocks.ts';
import {
  Trait,
  against,
  armyOf,
  canBlock,
  clash,
  damageOf,
  trickGain,
  type Fighter,
} from './fighter.ts';
import { Reserve } from './reserve.ts';
import { collect, sortInPlace } from '../../../state/lists.ts';

/** Damage dealt now counts for more than damage that may come back later. */
const AGGRESSION = 2;
const BACKSWING = 0.6;
const DEATH_ON_BACKSWING = 45;
const ATTACK_TRIGGER = 0.8;
/** Past this many attackers, the search only chooses among all, none and the safe ones. */
const MOST_SEARCHED = 14;

export interface Attack {
  readonly defender: number;
  /** The creatures that could attack, and those that are to. */
  readonly ready: readonly Fighter[];
  readonly attackers: readonly Fighter[];
  readonly isLethal: boolean;
}

interface Front {
  readonly mine: readonly Fighter[];
  readonly blockers: readonly Fighter[];
  /** Every opposing creature that could attack next. */
  readonly threats: readonly Fighter[];
  readonly myLife: number;
  readonly theirLife: number;
  /** The damage that spells could add after combat. */
  readonly reach: number;
  readonly trick: Pump | undefined;
}

/** The opponent who is nearest to losing, counting their blockers. */
export function weakestOpponent(board: BotBoard): number {
  const strength = (seat: number): number => board.life(seat) + 3 * board.creaturesOf(seat).length;
  return board
    .playersBut(board.me)
    .reduce((best, seat) => (strength(seat) < strength(best) ? seat : best));
}

export function mayAttack({ object, traits }: Fighter): boolean {
  return isReady(object) && !(traits & Trait.CantAttack);
}

/** A player who can be killed is. Otherwise the attack goes to the greatest threat that is open. */
export function chooseAttack(board: BotBoard): Attack {
  const attacks = board.playersBut(board.me).map((seat) => planAttack(board, seat));
  if (attacks.length === 1) return attacks[0]!;
  const merit = ({ defender, attackers, isLethal }: Attack): number => {
    const owned = board.view.battlefield.filter(({ controller }) => controller === defender);
    const threat = totalOver(owned, (one) => worthOf(board, one)) + 0.3 * board.life(defender);
    return (isLethal ? WIN * WIN : 0) + threat * Math.sqrt(sum(attackers.map(damageOf)));
  };
  return attacks.reduce((best, attack) => (merit(attack) > merit(best) ? attack : best));
}

function planAttack(board: BotBoard, defender: number): Attack {
  const mine = sortInPlace(against(board, armyOf(board, board.me), defender), byDamage);
  const enemies = collect(board.playersBut(board.me), (seat) =>
    against(board, armyOf(board, seat), board.me),
  );
  const isThreat = ({ object, traits }: Fighter): boolean =>
    !(traits & Trait.CantAttack) && !board.isLocked(object);
  const front: Front = {
    mine,
    blockers: enemies.filter(({ object }) => object.controller === defender && !object.tapped),
    threats: sortInPlace(enemies.filter(isThreat), byDamage),
    myLife: board.self.life,
    theirLife: board.life(defender),
    reach: burnReach(board),
    trick: trickAtHand(board),
  };
  const ready = mine.filter(mayAttack);
  const able = ready.filter(hasReasonToAttack);
  const allIn = judge(front, able);
  if (allIn >= WIN) return { defender, ready, attackers: able, isLethal: true };

  const forced = able.filter(({ traits }) => traits & Trait.MustAttack);
  const blockers = new Reserve(front.blockers);
  const safe = able.filter((one) => one.traits & Trait.MustAttack || !isOutclassed(one, blockers));
  let best = able;
  let bestValue = allIn;
  const tried = [able];
  const consider = (attackers: Fighter[]): void => {
    if (tried.some((other) => isSame(attackers, other))) return;
    tried.push(attackers);
    const value = judge(front, attackers);
    if (value < bestValue) return;
    best = attackers;
    bestValue = value;
  };
  if (safe.length < able.length) consider(safe);
  if (forced.length < safe.length) consider(forced);
  if (able.length > 1 && able.length <= MOST_SEARCHED) {
    for (const toggled of able.toReversed()) {
      if (forced.includes(toggled)) continue;
      consider(able.filter((one) => best.includes(one) !== (one === toggled)));
    }
  }
  return { defender, ready, attackers: best, isLethal: false };
}

function hasReasonToAttack({ object, power, traits }: Fighter): boolean {
  return power > 0 || (traits & Trait.MustAttack) !== 0 || profileOf(object).likesTapping;
}

function isSame(some: readonly Fighter[], others: readonly Fighter[]): boolean {
  return some.length === others.length && some.every((one, index) => one === others[index]);
}

/** Whether some blocker would kill it at a profit. */
function isOutclassed(attacker: Fighter, blockers: Reserve): boolean {
  return blockers.against(attacker).some((one) => clash(attacker, [one]).material < -1);
}

function judge(front: Front, attackers: readonly Fighter[]): number {
  const { blocks, damage } = planBlocks(attackers, front.blockers, front.theirLife);
  const pump = front.trick && blocks.some((group) => group.length === 0) ? front.trick.power : 0;
  if (damage + Math.max(front.reach, pump) >= front.theirLife) return WIN;
  let value = AGGRESSION * lifePrice(front.theirLife, damage);
  let life = front.myLife;
  let trick = 0;
  const gone: Fighter[] = [];
  attackers.forEach((attacker, index) => {
    const group = blocks[index]!;
    value +=
      ATTACK_TRIGGER *
      (profileOf(attacker.object).tapYield +
        (group.length === 0 ? profileOf(attacker.object).hitYield : 0));
    if (attacker.traits & Trait.Lifelink) life += attacker.power;
    let isHome = (attacker.traits & Trait.Vigilance) !== 0;
    if (group.length > 0) {
      const { material, dead, attackerDies } = clash(attacker, group);
      value += material;
      if (front.trick) trick = Math.max(trick, trickGain(attacker, group, attacker, front.trick));
      isHome &&= !attackerDies;
      gone.push(...group.filter((_, position) => dead & (1 << position)));
    }
    if (!isHome) gone.push(attacker);
  });
  const isGone = memberOf(gone);
  const home = front.mine.filter((one) => !one.object.tapped && !isGone(one));
  const threats = front.threats.filter((one) => !isGone(one));
  return (
    value + trick - lifePrice(front.myLife, front.myLife - life) - backswing(threats, home, life)
  );
}

/** The damage of the largest threat, if one blocker can stop all of it. */
function surelyStopped([threat]: readonly Fighter[], home: readonly Fighter[]): number {
  if (threat === undefined || threat.traits & (Trait.Trample | Trait.Menace)) return 0;
  return home.some((one) => canBlock(one, threat)) ? damageOf(threat) : 0;
}

function backswing(threats: readonly Fighter[], home: readonly Fighter[], life: number): number {
  let total = 0;
  for (const threat of threats) total += damageOf(threat);
  if (total - surelyStopped(threats, home) >= life) {
    const { damage } = planBlocks(threats, home, life);
    if (damage >= life) return DEATH_ON_BACKSWING;
  }
  const blockers = new Reserve(home);
  const attackers = threats.filter((threat) => !isOutclassed(threat, blockers));
  if (attackers.length === 0) return 0;
  const { blocks, damage } = planBlocks(attackers, home, life);
  let price = lifePrice(life, Math.min(damage, life - 1));
  blocks.forEach((group, index) => {
    if (group.length > 0) price += Math.max(0, clash(attackers[index]!, group).material);
  });
  return BACKSWING * price;
}
