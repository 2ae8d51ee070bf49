/** The one scale that everything is measured on. A 2/2 is worth 4, and a fresh card about 3. */
import type { ObjectView } from '../../../model/view.ts';
import type { FlagKeyword } from '../../../model/words.ts';
import { Timing, isCreature, isLand, isPermanent, type BotBoard } from '../reading/board.ts';
import { isThreat, FEW_LANDS } from '../reading/deck.ts';
import {
  colorNeed,
  costOf,
  manaAtHand,
  manaOf,
  missingPips,
  priceOf,
  sourcesOf,
} from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { burnReach } from './reach.ts';
import { isKey } from '../reading/keys.ts';

export const CARD = 2.8;
/** A card that is worth less than this is better not drawn. */
export const AVERAGE_DRAW = 2.35;
export const WIN = 200;
/** A card that the deck is built around. */
const KEY = 7;
export const POWER = 0.95;
export const TOUGHNESS = 0.55;
/** The share of its worth that a creature keeps when it cannot fight. */
const LOCKED = 0.15;
export const REGROWTH = 0.4;
const BODY = 1;
const EACH_LIFE = 0.15;
const LAST_LIFE = 5.5;
const ENOUGH_LANDS = 6;
const ENOUGH_ARTIFACTS = 7;
/** By the lands that a player has: the price of losing one, which puts off every later play. */
const LAND_LOSS = [9, 9, 9, 7.5, 5.5, 3.2, 1.6];
/** With a smaller share of threats than this, a deck cannot spare one. */
const FEW_THREATS = 0.2;
/** With this share of burn, a deck means to win by it. */
const MUCH_BURN = 0.25;

/** A flat part, and a part for each point of power. */
const KEYWORDS: Record<FlagKeyword, readonly [number, number]> = {
  flying: [0.3, 0.5],
  reach: [0.3, 0],
  'first strike': [0.1, 0.3],
  'double strike': [0.2, 0.9],
  deathtouch: [1.5, 0],
  lifelink: [0.1, 0.4],
  trample: [0, 0.12],
  vigilance: [0.1, 0.15],
  menace: [0, 0.2],
  defender: [-0.3, -0.5],
  haste: [0.05, 0],
  flash: [0, 0],
  hexproof: [0.4, 0.15],
  shroud: [0.3, 0.1],
  indestructible: [1, 0.4],
  changeling: [0.1, 0],
  convoke: [0, 0],
  wither: [0.1, 0.15],
  infect: [0.2, 0.4],
  devoid: [0, 0],
  delve: [0, 0],
  improvise: [0, 0],
  'split second': [0, 0],
  phasing: [-0.3, -0.4],
  daybound: [0, 0],
  nightbound: [0, 0],
  ascend: [0, 0],
  'start your engines': [0, 0],
};

export function keywordWorth(keyword: FlagKeyword, power: number): number {
  const weights = KEYWORDS[keyword];
  return weights[0] + weights[1] * Math.max(0, power);
}

export function bodyWorth(
  power: number,
  toughness: number,
  keywords: readonly FlagKeyword[],
): number {
  let worth = BODY + POWER * Math.max(0, power) + TOUGHNESS * toughness;
  for (const keyword of keywords) worth += keywordWorth(keyword, power);
  return worth;
}

/** What a creature gets back of the -1/-1 counters that it can shed. */
function regrowth(counters: number): number {
  return REGROWTH * (POWER + TOUGHNESS) * Math.min(counters, 3);
}

/** What a permanent is worth to its controller. */
export function worthOf(board: BotBoard, object: ObjectView): number {
  const { lasting: abilities, locks, sheds, manaAmount } = profileOf(object);
  if (isLand(object) && !isCreature(object))
    return board.landsOf(object.controller) >= ENOUGH_LANDS ? 1 : 3.5;
  // More mana matters early, and hardly at all once there are lands enough.
  const ramp = manaAmount > 0 ? Math.max(-1.2, 0.4 * (3 - board.landsOf(object.controller))) : 0;
  const lasting = abilities + ramp + 1.3 * Math.max(0, manaAmount - 1);
  if (isCreature(object)) {
    const body = bodyWorth(object.power, object.toughness, object.keywords);
    if (board.isLocked(object)) return LOCKED * body + 0.5 * lasting;
    return body + lasting + (sheds ? regrowth(object.counters['-1/-1'] ?? 0) : 0);
  }
  if (object.types.includes('planeswalker'))
    return 2 + lasting + 0.6 * (object.counters.loyalty ?? 3);
  if (object.kind === 'token') return 1 + affinityWorth(board, object);
  if (locks) return 3 + 0.7 * object.manaValue;
  return 0.8 + 0.3 * object.manaValue + lasting + affinityWorth(board, object);
}

/** An artifact is worth more to a deck that counts them, until there are enough. */
function affinityWorth(board: BotBoard, object: ObjectView): number {
  const isOwnArtifact = ({ controller, types }: ObjectView): boolean =>
    controller === board.me && types.includes('artifact');
  if (!isOwnArtifact(object) || board.deck.artifacts === 0 || board.isCrowded) return 0;
  const isShort = board.view.battlefield.filter(isOwnArtifact).length < ENOUGH_ARTIFACTS;
  return isShort ? 3 * board.deck.artifacts : 0;
}

/** What a card is worth in its owner's hand. For the bot's own, that depends on its lands. */
export function cardWorth(board: BotBoard, card: ObjectView): number {
  let worth = board.cardWorths.get(card);
  if (worth === undefined) board.cardWorths.set(card, (worth = findCardWorth(board, card)));
  return worth;
}

function findCardWorth(board: BotBoard, card: ObjectView): number {
  const profile = profileOf(card);
  if (card.owner === board.me && isKey(board, card)) return KEY;
  const spell =
    2.4 +
    0.25 * Math.min(card.manaValue, 5) +
    0.2 * profile.lasting +
    0.06 * Math.min(8, profile.strength);
  const quality =
    spell + (profile.removes ? 0.8 : 0) + (profile.counters ? 0.5 : 0) - (profile.pumps ? 0.6 : 0);
  if (card.owner !== board.me) return isLand(card) ? 1 : quality;
  const held = board.self.hand.filter((other) => other !== card && isLand(other));
  const lands = board.lands + held.length;
  if (isLand(card)) {
    const wanted = [6, 6, 5.5, 3.8, 2.6, 1.4][lands] ?? 0.5;
    return wanted + Math.min(1.5, colorNeed(board, manaOf(card)));
  }
  const sources = [...sourcesOf(board, 'all'), ...held.map(manaOf)];
  const missing = missingPips(priceOf(card.manaCost), sources);
  const wait = Math.max(0, costOf(board, card) - lands - 1);
  const isScarce = board.deck.threats < FEW_THREATS && isThreat(card) && !profile.likesGraveyard;
  const scarcity = isScarce && board.deck.burn < MUCH_BURN ? 3.5 : 0;
  const idle = (profile.manaAmount > 0 && lands >= 5) || isSecondLegend(board, card) ? 1.4 : 0;
  const worth = Math.max(0.8, quality - idle - 0.6 * wait - 0.5 * missing) + scarcity;
  return lands < 3 && profile.landPrice <= lands ? Math.max(worth, 4.5) : worth;
}

/** What it costs a card's owner to discard it, with `unpaid` mana still owed for something else. */
export function discardPrice(board: BotBoard, card: ObjectView, unpaid = 0): number {
  const { madness, likesGraveyard, recurs } = profileOf(card);
  const fodder = isLand(card) ? 0 : Math.min(1.3, 4 * board.deck.graveyard);
  const payoff = card.owner === board.me ? board.payoffs.discard + fodder : 0;
  if (recurs) return -2 - payoff;
  // CR 702.35a: the card is cast, and for less.
  if (madness && priceOf(madness.mana).total <= manaAtHand(board) - unpaid) return -1 - payoff;
  return cardWorth(board, card) * (likesGraveyard ? 0.35 : 1) - payoff;
}

/** What a card would be worth if it were put onto the battlefield. */
export function arrivalWorth(board: BotBoard, card: ObjectView): number {
  if (!isPermanent(card)) return 0;
  const { enters, entersWith, sheds } = profileOf(card);
  const counters = (POWER + TOUGHNESS) * entersWith + (sheds ? regrowth(-entersWith) : 0);
  const worth = worthOf(board, card) + enters.length + counters;
  // A printed 0 or * is made up for by the card's abilities.
  return isCreature(card) && card.toughness <= 0 ? worth + 1.2 * card.manaValue : worth;
}

function landLossPrice(board: BotBoard, player: number): number {
  if (player !== board.me) return 0.6 * (LAND_LOSS[board.landsOf(player)] ?? 1);
  const spare = Math.min(1, board.self.hand.filter(isLand).length >> 1);
  return LAND_LOSS[board.lands + spare + Number(board.deck.lands < FEW_LANDS)] ?? 1;
}

/** What is lost when it dies. */
export function deathPrice(board: BotBoard, object: ObjectView): number {
  const { likesDying, deathYield, deathToll } = profileOf(object);
  if (isLand(object) && !isCreature(object)) return landLossPrice(board, object.controller);
  const worth = worthOf(board, object);
  if (deathToll > 0 && object.controller === board.me && deathToll > manaAtHand(board))
    return worth;
  if (likesDying && !isCreature(object)) return worth - deathYield;
  return likesDying ? worth - Math.min(0.6 * worth, Math.max(1, 0.8 * deathYield)) : worth;
}

const LOGARITHMS = Float64Array.from({ length: 64 }, (_, life) => Math.log(life + 1));

function lifeWorth(life: number): number {
  return EACH_LIFE * life + LAST_LIFE * (LOGARITHMS[life] ?? Math.log(life + 1));
}

/** The price of losing life, which grows as life runs short. A negative loss is a gain. */
export function lifePrice(life: number, loss: number): number {
  if (loss === 0 || life <= 0) return 0;
  return loss >= life ? WIN + loss - life : lifeWorth(life) - lifeWorth(life - loss);
}

/** What it is worth to the bot that a player loses life. */
export function lifeLossValue(board: BotBoard, player: number, loss: number): number {
  const price = lifePrice(board.life(player), loss);
  if (player === board.me) return price >= WIN ? -2 * price : -price;
  if (price >= WIN) board.timing |= Timing.Urgent;
  else if (loss > 0 && burnReach(board) >= board.life(player)) return WIN / 4 + price;
  const { burn } = board.deck;
  const least = burn >= MUCH_BURN && loss > 0 ? loss * (0.4 + 1.6 * burn) : -Infinity;
  return Math.max(least, board.isBurning ? 2.6 * price : price);
}

/** CR 704.5j. */
export function isSecondLegend(board: BotBoard, card: ObjectView): boolean {
  return (
    card.supertypes.includes('legendary') &&
    board.view.battlefield.some(
      ({ name, controller }) => name === card.name && controller === board.me,
    )
  );
}
