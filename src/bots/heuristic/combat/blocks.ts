/** Plans all of one player's blocks. It also serves to foresee an opponent's. */
import { lifePrice } from '../value/worth.ts';
import { Trait, clash, damageOf, type Fighter } from './fighter.ts';
import { Reserve } from './reserve.ts';

export interface Defence {
  /** The blockers of each attacker. */
  readonly blocks: (readonly Fighter[])[];
  /** The damage that still reaches the defender. */
  damage: number;
}

/** How much a pass over the attackers cares for life, as against creatures. */
type Need = 'profit' | 'life' | 'survival';

const UNBLOCKED: readonly Fighter[] = [];
/** Only this many of the free blockers are tried in pairs. */
const MOST_PAIRED = 6;
/** Two blockers can both be undone by one trick. */
export const PAIR_RISK = 0.6;
/** A creature that is thrown away now could have blocked later instead. */
export const CHUMP_RELUCTANCE = 1.5;

export function byDamage(first: Fighter, second: Fighter): number {
  return damageOf(second) - damageOf(first);
}

/** The attackers come in `byDamage` order. */
export function planBlocks(
  attackers: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
): Defence {
  const defence = block(attackers, blockers, life, ['profit', 'life']);
  if (defence.damage < life || blockers.length === 0) return defence;
  const desperate = block(attackers, blockers, life, ['survival']);
  return desperate.damage < defence.damage ? desperate : defence;
}

function block(
  attackers: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
  needs: readonly Need[],
): Defence {
  const defence: Defence = { blocks: attackers.map(() => UNBLOCKED), damage: 0 };
  for (const attacker of attackers) defence.damage += damageOf(attacker);
  const free = new Reserve(blockers);
  for (const need of needs) {
    for (let index = 0; index < attackers.length && free.size > 0; index++) {
      if (defence.blocks[index] !== UNBLOCKED) continue;
      const attacker = attackers[index]!;
      const group = bestGroup(attacker, free.against(attacker), life, defence.damage, need);
      if (group === UNBLOCKED) continue;
      defence.blocks[index] = group;
      defence.damage -= damageOf(attacker) - clash(attacker, group).through;
      for (const blocker of group) free.remove(blocker);
    }
  }
  return defence;
}

function bestGroup(
  attacker: Fighter,
  able: readonly Fighter[],
  life: number,
  incoming: number,
  need: Need,
): readonly Fighter[] {
  if (able.length === 0) return UNBLOCKED;
  let best = UNBLOCKED;
  let bestGain = 0;
  let isKilled = false;
  const consider = (group: readonly Fighter[]): void => {
    const { material, through, attackerDies, dead } = clash(attacker, group);
    const isChump = dead !== 0 && !attackerDies;
    if (need === 'profit' && isChump) return;
    const stopped = damageOf(attacker) - through;
    let gain = -material - 0.01 * group[0]!.worth - PAIR_RISK * (group.length - 1);
    if (need === 'survival') gain += 100 * stopped;
    else if (need === 'profit') gain += lifePrice(life, Math.min(stopped, life - 1));
    else gain += lifeSaved(life, incoming, stopped) - (isChump ? CHUMP_RELUCTANCE : 0);
    if (gain <= bestGain) return;
    best = group;
    bestGain = gain;
    isKilled = attackerDies && dead === 0;
  };
  if (!(attacker.traits & Trait.Menace)) for (const blocker of able) consider([blocker]);
  if ((isKilled as boolean) || attacker.traits & Trait.OneBlocker) return best;
  // Pairs that gain anything were found by the pass before.
  if (need === 'life' && !(attacker.traits & Trait.Menace)) return best;
  // A second blocker stops no more damage here, and may be needed for another attacker.
  if (need === 'survival' && !(attacker.traits & (Trait.Menace | Trait.Trample))) return best;
  const paired = Math.min(able.length, MOST_PAIRED);
  for (let first = 0; first < paired; first++) {
    for (let second = first + 1; second < paired; second++) {
      const one = able[first]!;
      const other = able[second]!;
      consider(one.worth >= other.worth ? [one, other] : [other, one]);
    }
  }
  if (able.length > 2 && need === 'profit' && best === UNBLOCKED) {
    const gang = gangAgainst(attacker, able);
    if (gang.length > 2) consider(gang);
  }
  return best;
}

/** The fewest blockers that together deal lethal damage, or none if they cannot. */
function gangAgainst(attacker: Fighter, able: readonly Fighter[]): readonly Fighter[] {
  const gang: Fighter[] = [];
  let damage = 0;
  for (const blocker of able.toSorted(byDamage).slice(0, MOST_PAIRED)) {
    gang.push(blocker);
    damage += blocker.power;
    if (damage >= attacker.health) return gang.sort((first, second) => second.worth - first.worth);
  }
  return UNBLOCKED;
}

function lifeSaved(life: number, incoming: number, stopped: number): number {
  if (incoming - stopped >= life) return 20 * stopped;
  return lifePrice(life, incoming) - lifePrice(life, incoming - stopped);
}
