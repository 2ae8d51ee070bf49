/** What single things that happen to an object or a player are worth to the bot. */
import type { EffectOf } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import { KEYWORD_COUNTERS, isOneOf } from '../../../model/words.ts';
import {
  Timing,
  isCreature,
  isLand,
  isObject,
  isPermanent,
  type BotBoard,
  type Thing,
  lacksLandDrop,
} from '../reading/board.ts';
import { withFace } from '../reading/faces.ts';
import { profileOf } from '../reading/profile.ts';
import { UNSEEN, type Found } from '../reading/scope.ts';
import { NEARLY_WON, reprieveFrom, winsWithDamage, winsWithout } from './lethal.ts';
import { burnReach } from './reach.ts';
import { isThreatened } from './tricks.ts';
import {
  CARD,
  POWER,
  TOUGHNESS,
  WIN,
  arrivalWorth,
  cardWorth,
  deathPrice,
  REGROWTH,
  AVERAGE_DRAW,
  keywordWorth,
  lifeLossValue,
  lifePrice,
  worthOf,
} from './worth.ts';

export function deathValue(board: BotBoard, object: ObjectView): number {
  const worth = deathPrice(board, object);
  if (board.side(object) < 0) return board.isDoomed(object) ? 0 : worth + dangerOf(board, object);
  return isThreatened(board, object) ? -0.2 * worth : -worth;
}

/** An opposing creature matters more when either player is short of life. */
function dangerOf(board: BotBoard, creature: ObjectView): number {
  if (!isCreature(creature) || board.isLocked(creature)) return 0;
  if (winsWithout(board, creature)) return NEARLY_WON;
  const pressure = (2 * Math.max(0, creature.power)) / Math.max(1, board.self.life);
  return pressure + reprieveFrom(board, creature);
}

export function damageValue(
  board: BotBoard,
  thing: Thing,
  amount: number,
  isDeadly = false,
): number {
  if (amount <= 0) return 0;
  if (!isObject(thing)) {
    const finishes =
      thing !== board.me && winsWithDamage(board, Math.max(amount, burnReach(board)));
    return lifeLossValue(board, thing, amount) + (finishes ? NEARLY_WON : 0);
  }
  const side = board.side(thing);
  if (!isCreature(thing)) {
    return amount >= (thing.counters.loyalty ?? 0)
      ? deathValue(board, thing)
      : -side * 0.6 * amount;
  }
  const kills = isDeadly || amount >= thing.toughness - thing.damage;
  if (kills && !thing.keywords.includes('indestructible')) return deathValue(board, thing);
  return -side * 0.05 * amount;
}

/** A lasting change of size. */
export function growthValue(
  board: BotBoard,
  creature: ObjectView,
  power: number,
  toughness: number,
): number {
  if (!isCreature(creature)) return 0;
  if (creature.toughness - creature.damage + toughness <= 0) return deathValue(board, creature);
  const real = Math.max(power, -Math.max(0, creature.power));
  let perPower = POWER;
  for (const keyword of creature.keywords) {
    perPower += keywordWorth(keyword, 1) - keywordWorth(keyword, 0);
  }
  // Counters hurt least on a creature with toughness to spare.
  const frailty = toughness < 0 ? (0.4 * toughness) / (creature.toughness + toughness) : 0;
  const worth = perPower * real + TOUGHNESS * toughness + frailty;
  const use = board.isLocked(creature) ? 0.1 : 1;
  // Shrinking an opposing creature leaves it in play, so it is worth less than its share.
  const share = board.side(creature) < 0 && toughness < 0 ? 0.6 : 1;
  return board.side(creature) * worth * use * share;
}

/** A negative count removes counters. */
export function countersValue(
  board: BotBoard,
  thing: Thing,
  counter: string,
  count: number,
): number {
  const side = board.side(thing);
  if (!isObject(thing))
    return side * count * (counter === 'poison' ? -1 : counter === 'rad' ? -0.3 : 0.3);
  if (counter === '+1/+1') {
    // They are put on something else only as it becomes a creature.
    if (!isCreature(thing)) return side * count * (POWER + TOUGHNESS);
    const triggered = count > 0 ? side * profileOf(thing).counterYield : 0;
    return growthValue(board, thing, count, count) + triggered;
  }
  if (counter === '-1/-1') {
    const recovers = profileOf(thing).sheds && count < thing.toughness - thing.damage;
    return growthValue(board, thing, -count, -count) * (recovers ? 1 - REGROWTH : 1);
  }
  if (counter === 'stun') return -side * count * (0.4 + 0.3 * thing.power);
  if (isOneOf(KEYWORD_COUNTERS, counter)) {
    const isNew = count < 0 || !thing.keywords.includes(counter);
    return isNew ? side * Math.sign(count) * keywordWorth(counter, thing.power) : 0;
  }
  return side * 0.4 * count;
}

/** With fewer cards left than this, each one drawn brings defeat nearer. */
const SHORT_LIBRARY = 16;

export function drawValue(board: BotBoard, player: number, count: number): number {
  const { librarySize, handSize } = board.view.players[player]!;
  if (count > librarySize) return -board.side(player) * WIN;
  const left = librarySize - count;
  const each =
    left < 4 ? -3 : (CARD - (handSize > 6 ? 1.2 : 0)) * Math.min(1, left / SHORT_LIBRARY);
  return board.side(player) * each * count;
}

/** What it is worth that a player mills cards. */
export function burialValue(board: BotBoard, player: number, count: number): number {
  const { librarySize } = board.view.players[player]!;
  const left = librarySize - count;
  if (player === board.me)
    return left < 4 ? -2 * count : count * Math.min(0.6, 2 * board.deck.graveyard - 0.05);
  if (left <= 0 && count > 0) return NEARLY_WON;
  return count * (0.01 + 1.2 * board.deck.mill + 2 / Math.max(2, left) ** 1.5);
}

export function moveValue(board: BotBoard, found: Found, effect: EffectOf<'move'>): number {
  const { to } = effect;
  if (found === UNSEEN) return to === 'hand' || to === 'battlefield' ? CARD : 0;
  if (!isObject(found)) return 0;
  const from = board.zoneOf(found);
  const side = found.owner === board.me ? 1 : -1;
  if (to === 'battlefield') {
    // A permanent can only arrive again after it has left, which was counted as its loss.
    if (from === 'battlefield' && found.kind === 'token') return 0;
    const gainer = effect.controller?.select === 'you' ? 1 : side;
    const counters = effect.counters?.some(({ counter }) => counter === '+1/+1')
      ? POWER + TOUGHNESS
      : 0;
    return (
      gainer * (arrivalWorth(board, found) + counters) - (from === 'hand' ? side * CARD * 0.5 : 0)
    );
  }
  if (from === 'battlefield') {
    const gone = deathValue(board, found);
    if (found.kind === 'token' || to === 'exile' || to === 'graveyard') return gone;
    if (to === 'library') return 0.85 * gone;
    if (isThreatened(board, found)) board.timing |= Timing.Urgent;
    if (isLand(found) && !isCreature(found))
      return side > 0 && lacksLandDrop(board) ? 0 : 0.5 * gone;
    // In the hand it is free of Auras and counters, but has to be paid for again.
    const fresh = 2 + 0.7 * found.manaValue;
    return gone + side * (Math.min(fresh, 4.5) + profileOf(found).enters.length);
  }
  if (from === 'stack') return counterValue(board, found);
  if (from === 'hand') return -side * cardWorth(board, found);
  if (to === 'hand') return side * cardWorth(board, found);
  if (from === 'library' && to === 'graveyard' && profileOf(found).likesGraveyard) return side;
  if (to === 'library' && effect.position !== 'bottom') return side * 0.3 * cardWorth(board, found);
  if (from === 'library' && to === 'graveyard')
    return side * (AVERAGE_DRAW - cardWorth(board, found));
  // A card that is exiled for a linked ability can as a rule be cast from there.
  if (effect.linked && side > 0 && isCreature(found)) return 0.5 * cardWorth(board, found);
  if (from !== 'graveyard') return 0;
  return -side * (profileOf(found).likesGraveyard ? 1.2 : 0.1);
}

/** What a permanent gains by turning its other face up. */
export function turningGain(board: BotBoard, object: ObjectView): number {
  const [face] = object.faces;
  return face ? worthOf(board, withFace(object, face)) - worthOf(board, object) : 0;
}

export function counterValue(board: BotBoard, spell: ObjectView): number {
  board.timing |= Timing.Urgent;
  if (board.isDoomed(spell)) return 0;
  return -board.side(spell) * (spell.kind === 'ability' ? 1.5 : spellWorth(board, spell));
}

/** What a spell on the stack will do for its controller, and the mana that it took. */
function spellWorth(board: BotBoard, spell: ObjectView): number {
  const { strength, burn, counters } = profileOf(spell);
  const tempo = 0.3 * spell.manaValue;
  if (isPermanent(spell)) return arrivalWorth(board, spell) + 0.5 * Math.max(0, strength) + tempo;
  let worth = Math.min(12, Math.max(strength, 1.5 + 0.7 * spell.manaValue));
  for (const target of spell.announced?.targets ?? []) {
    const thing = board.thing(target);
    if (thing === board.me) worth = Math.max(worth, lifePrice(board.self.life, burn));
    else if (thing !== undefined && isObject(thing) && board.side(thing) > 0)
      worth = Math.max(worth, worthOf(board, thing) + (counters ? 1 : 0));
  }
  return worth + tempo;
}
