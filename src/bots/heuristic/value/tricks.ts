/** What a change that lasts only this turn is worth at this very moment. */
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { Trait, clash, damageOf, fighterOf, pumped, type Fighter } from '../combat/fighter.ts';
import { Timing, isBeforeAttack, isCreature, isReady, type BotBoard } from '../reading/board.ts';
import type { Pump } from '../reading/profile.ts';
import { NEARLY_WON, exposureWithout, winsWithPump, winsWithout } from './lethal.ts';
import { lifePrice, worthOf } from './worth.ts';

/** Tells good from bad where a change does nothing just now. */
const LEANING = 0.01;

/** To the creature's controller. */
export function trickWorth(board: BotBoard, creature: ObjectView, boost: Pump): number {
  const { step, active } = board.view;
  if (creature.toughness - creature.damage + boost.toughness <= 0) return -worthOf(board, creature);
  const leaning = LEANING * (boost.power + boost.toughness + boost.keywords.length);
  if (isSaved(board, creature, boost)) {
    board.timing |= Timing.Urgent;
    return worthOf(board, creature);
  }
  if (step === 'declareBlockers') {
    const gain = combatGain(board, creature, boost);
    if (gain !== 0) board.timing |= Timing.Urgent;
    return gain + leaning;
  }
  if (board.isLocked(creature)) return 0;
  if (creature.controller !== active) return leaning;
  const isHasted = creature.sick && !creature.tapped && boost.keywords.includes('haste');
  const attacks = isBeforeAttack(board)
    ? isReady(creature) || isHasted
    : creature.attacking !== null && step === 'declareAttackers';
  if (!attacks) return leaning;
  if (board.isMyTurn && winsWithPump(board, creature, boost)) {
    board.timing |= Timing.BeforeCombat;
    return NEARLY_WON;
  }
  const gained = boost.keywords.filter((keyword) => !creature.keywords.includes(keyword));
  const evades = isHasted || gained.includes('flying');
  // A mere boost is better kept until blockers are known.
  if (evades) board.timing |= Timing.BeforeCombat;
  const damage = boost.power + (evades ? creature.power : 0);
  const healed = gained.includes('lifelink') ? creature.power + boost.power : 0;
  const healing = -lifePrice(board.life(creature.controller), -healed);
  return (
    healing +
    0.35 * damage +
    0.12 * boost.toughness +
    0.2 * gained.length +
    leaning * creature.power
  );
}

/** Whether the spell or ability on top of the stack is an opponent's, and targets the creature. */
export function isThreatened(board: BotBoard, creature: ObjectView): boolean {
  const top = board.view.stack.at(-1);
  if (!top?.announced || top.controller === creature.controller) return false;
  return top.announced.targets.some(
    (target) => 'object' in target && target.object === creature.id,
  );
}

function isSaved(board: BotBoard, creature: ObjectView, boost: Pump): boolean {
  if (!isThreatened(board, creature)) return false;
  // What it has already is not gained again.
  if (
    boost.toughness <= 0 &&
    boost.keywords.every((keyword) => creature.keywords.includes(keyword))
  )
    return false;
  if (boost.keywords.includes('hexproof')) return true;
  const { abilities } = board.view.stack.at(-1)!;
  const health = creature.toughness - creature.damage;
  const isIndestructible = boost.keywords.includes('indestructible');
  return contains(abilities, ({ effect, amount, to }) => {
    if (effect === 'destroy') return isIndestructible;
    if (to === undefined || typeof amount !== 'number' || amount < health) return false;
    return isIndestructible || amount < health + boost.toughness;
  });
}

function combatGain(board: BotBoard, creature: ObjectView, boost: Pump): number {
  const attacker = creature.blocking === null ? creature : board.find(creature.blocking);
  if (!attacker?.attacking?.defender) return 0;
  const defender = board.thing(attacker.attacking.defender);
  const life = typeof defender === 'number' ? board.life(defender) : 20;
  const outcome = (changed: boolean): number => {
    const toFighter = (object: ObjectView): Fighter => {
      const fighter = fighterOf(board, object);
      return changed && object === creature ? pumped(fighter, boost) : fighter;
    };
    let material = 0;
    let damage = 0;
    for (const object of board.creaturesOf(attacker.controller)) {
      if (!object.attacking) continue;
      const fighter = toFighter(object);
      const blockers = board.blockersOf(object.id);
      const result = clash(fighter, blockers.map(toFighter));
      material += result.material;
      if (fighter.traits & Trait.Lifelink)
        material -= lifePrice(board.life(object.controller), -fighter.power);
      damage += object.attacking.blocked ? result.through : damageOf(fighter);
    }
    return material + lifePrice(life, damage);
  };
  return (attacker === creature ? 1 : -1) * (outcome(true) - outcome(false));
}

/** What it costs a creature's controller that it is tapped now. */
export function tapPrice(board: BotBoard, creature: ObjectView): number {
  if (creature.tapped || board.isLocked(creature)) return 0;
  if (board.side(creature) < 0 && winsWithout(board, creature)) return NEARLY_WON;
  const isActive = creature.controller === board.view.active;
  const size = 0.4 + 0.45 * Math.max(0, creature.power);
  // It stays tapped through the opponents' turns.
  const exposure = isActive && board.isMyTurn ? exposureWithout(board, creature) : 0;
  if (isBeforeAttack(board)) return exposure + (isActive && isReady(creature) ? size : 0.5 * size);
  return isActive ? exposure + 0.35 * size : LEANING * size;
}

/** What it gains a creature's controller that it is untapped now: one more blocker. */
export function untapWorth(board: BotBoard, object: ObjectView): number {
  if (!object.tapped || !isCreature(object) || board.isLocked(object)) return LEANING;
  if (object.controller === board.view.active) return 0.4;
  if (board.view.step !== 'beginCombat') return LEANING;
  board.timing |= Timing.BeforeCombat;
  return 0.25 * worthOf(board, object);
}
