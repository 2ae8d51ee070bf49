/** Puts a value and a price on casting one spell. */
import type { Action } from '../../../model/decisions.ts';
import type { Cost } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import {
  Timing,
  asObject,
  isBeforeAttack,
  isCreature,
  isLand,
  isObject,
  lacksLandDrop,
  isPermanent,
  type BotBoard,
} from '../reading/board.ts';
import { shortlist } from '../reading/crowd.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { ValueScope, sum } from '../reading/scope.ts';
import { readWay, type WayToPlay } from '../reading/ways.ts';
import {
  IMPOSSIBLE,
  costValue,
  instructionsValue,
  triggerValue,
  wardToll,
} from '../value/effects.ts';
import { mostUsefulX, multipliesEnough } from '../value/enough.ts';
import { attachedValue, staticValue } from '../value/statics.ts';
import { CARD, arrivalWorth, cardWorth, isSecondLegend, POWER, TOUGHNESS } from '../value/worth.ts';
import { isWaitingKey, setupValue } from '../reading/keys.ts';

export interface Play {
  /** The position among the options. */
  readonly option: number;
  readonly object: ObjectView;
  /** The object with the face that is played. */
  readonly card: ObjectView;
  readonly isSpell: boolean;
  /** The gain over keeping the card or the ability for later. */
  readonly value: number;
  readonly mana: number;
  /** How often it is activated before any of that resolves. */
  readonly times: number;
  readonly isInstant: boolean;
  /** The gain is there only at this moment. */
  readonly isUrgent: boolean;
  /** Some of the gain lies in the combat that is about to begin. */
  readonly isForCombat: boolean;
}

/** A play that is no spell, and that is as good at one moment as at another. */
export function plainPlay(
  option: number,
  object: ObjectView,
  value: number,
  mana: number,
  isInstant: boolean,
): Play {
  return {
    option,
    object,
    card: object,
    isSpell: false,
    value,
    mana,
    times: 1,
    isInstant,
    isUrgent: false,
    isForCombat: false,
  };
}

/** One literal, not a spread, keeps every play in one hidden class. */
export function revised(
  play: Play,
  value: number,
  option = play.option,
  object = play.object,
): Play {
  const { card, isSpell, mana, times, isInstant, isUrgent, isForCombat } = play;
  return { option, object, card, isSpell, value, mana, times, isInstant, isUrgent, isForCombat };
}

/** The first option with priority. */
export const PASS = 0;
/** What it is worth to have spent one mana on a spell. */
export const TEMPO = 0.5;
/** A spell that removes something waits for a target that is worth more than this. */
const REMOVAL_PATIENCE = 3.6;
const SWEEPER_PATIENCE = 6;
const TRICK_PATIENCE = 2.4;
/** A creature of size X is larger later. */
const X_PATIENCE = 6;
const KEY_PATIENCE = 30;
/** What the chance of finding a land to play is worth. */
const LAND_DROP = 2.5;
const SPELL_PATIENCE = 1.5;
/** A permanent does nothing while it waits in the hand. */
const PERMANENT_PATIENCE = 1;
/** A permanent's own worth has a part of this already, and it lasts only as long as that does. */
const ANTHEM = 0.6;
/** CR 702.109a, 702.152a, 702.185a. */
const FLEETING = ['dash', 'blitz', 'warp'];

export function castPlay(
  board: BotBoard,
  action: Extract<Action, { way: string }>,
  option: number,
  mana: number,
): Play | undefined {
  const object = board.find(action.object);
  if (object === undefined) return undefined;
  const way = readWay(object, action.way);
  const { card } = way;
  const cost = board.seat.alternativeCost(option);
  const profile = profileOf(card);
  const scope = ValueScope.casting(board, card);
  const price = { total: board.seat.price(option), xs: priceOf(way.mana).xs };
  // It does not count on another player's help (CR 702.132a).
  if (price.total > mana && profile.additional.some(({ label }) => label === 'assist'))
    return undefined;
  if (price.xs > 0) {
    const affordable = Math.max(0, Math.floor((mana - price.total) / price.xs));
    scope.x = Math.min(affordable, mostUsefulX(board, card));
  }
  scope.unpaid = Math.min(mana, price.total + price.xs * scope.x);
  board.timing = 0;

  let value = wayValue(scope, object, way);
  if (cost) value += costValue(scope, cost);
  const isHelpful = value > 0;
  value += setupValue(board, card);
  if (isHelpful && !isCreature(card)) value += spellPayoff(board);
  if (profile.digs && isHelpful && lacksLandDrop(board)) value += LAND_DROP;
  let patience = patienceFor(board, card);
  // An adventurer's other half is still to come.
  if (
    way.label === 'warp' ||
    !board.self.hand.includes(object) ||
    card.subtypes.includes('Adventure')
  )
    patience *= 0.3;
  else if (board.self.handSize > 7) patience *= 0.4;
  // A card in exile can as a rule be played only for a while.
  if (value > patience && board.view.exile.includes(object)) value += CARD;
  // CR 903.9: a commander comes back, so casting it costs no card.
  if (board.view.command.includes(object)) value = Math.max(value, patience) + CARD;
  // What makes mana at once pays for part of itself.
  const isSlow = isCreature(card) || profile.tappedWhile.length > 0;
  const refund = isSlow ? 0 : profile.manaAmount;
  const isInstant = card.types.includes('instant') || card.keywords.includes('flash');
  return {
    option,
    object,
    card,
    isSpell: true,
    value: value - patience,
    mana: card.keywords.includes('convoke')
      ? afterConvoke(board, price.total, mana, isInstant)
      : scope.unpaid - refund,
    times: 1,
    isInstant,
    isUrgent: (board.timing & Timing.Urgent) !== 0,
    isForCombat: (board.timing & Timing.BeforeCombat) !== 0,
  };
}

/** What a card is worth if it is kept for a better moment. */
function patienceFor(board: BotBoard, card: ObjectView): number {
  const { enchant, enters, counters, locks, sweeps, removes, pumps, isNarrow } = profileOf(card);
  const isResponse = board.view.stack.length > 0;
  if (enchant && enters.length > 0 && card.keywords.includes('flash')) return TRICK_PATIENCE;
  if (counters && enters.length > 0 && !isResponse && expectsSpells(board)) return REMOVAL_PATIENCE;
  if (sweeps) return SWEEPER_PATIENCE;
  if (card.manaValue === 0 && profileOf(card).manaAmount > 0) return 0;
  if (profileOf(card).growsWithX) return X_PATIENCE;
  if (isWaitingKey(board, card)) return KEY_PATIENCE;
  if (isPermanent(card) && !locks && (isCreature(card) || !removes)) return PERMANENT_PATIENCE;
  if (counters && isResponse) return isNarrow ? TRICK_PATIENCE : REMOVAL_PATIENCE;
  if (!locks && !removes) return pumps ? TRICK_PATIENCE : SPELL_PATIENCE;
  // With answers to spare, a lesser threat is worth one.
  const answers = board.self.hand.filter((one) => profileOf(one).removes);
  const body = isPermanent(card) && !locks ? PERMANENT_PATIENCE : 0;
  return body + REMOVAL_PATIENCE - 0.4 * Math.min(3, Math.max(0, answers.length - 1));
}

/** What the bot's permanents give it for casting a noncreature spell now. */
function spellPayoff(board: BotBoard): number {
  const { spell, prowess } = board.payoffs;
  if (prowess === 0 || !board.isMyTurn || !isBeforeAttack(board)) return spell;
  board.timing |= Timing.BeforeCombat;
  return spell + prowess;
}

/** Whether an opponent is likely to cast something in their turn. */
export function expectsSpells(board: BotBoard): boolean {
  return board.playersBut(board.me).some((seat) => board.view.players[seat]!.handSize >= 2);
}

/** CR 702.51: creatures too small to matter in combat pay their part. In an opponent's turn, all do. */
function afterConvoke(board: BotBoard, total: number, mana: number, isInstant: boolean): number {
  const helpers = board
    .creaturesOf(board.me)
    .filter(
      (creature) =>
        !creature.tapped && (isInstant || creature.power <= 2 || profileOf(creature).likesTapping),
    );
  return Math.min(mana, Math.max(0, total - helpers.length));
}

function wayValue(
  scope: ValueScope,
  object: ObjectView,
  { card, label, guise }: WayToPlay,
): number {
  const { board } = scope;
  const variant = profileOf(card).variants.get(label);
  // A mutating spell adds its abilities to a body that is there already.
  if (label === 'mutate') return instructionsValue(scope, variant!) + 0.8 * paidValue(scope, card);
  if (variant) return instructionsValue(scope, variant);
  if (label === 'evoke') return entersValue(scope, card) - CARD;
  if (guise === 'bestowed') {
    const hosts = shortlist([...board.creaturesOf(board.me)], asObject);
    const boosts = hosts.map((host) => attachedValue(scope, card, host));
    const counters = profileOf(card).growsWithX ? 1.2 * (POWER + TOUGHNESS) * scope.x : 0;
    return Math.max(IMPOSSIBLE, ...boosts) + counters + 0.6 * arrivalWorth(board, card);
  }
  // It will not stay, but the card comes back or is replaced. What it gains is one attack.
  if (FLEETING.includes(label))
    return (
      entersValue(scope, card) + (label === 'warp' ? warpValue(board, card) : 0.6 * card.power)
    );
  const value = paidValue(scope, card);
  // The way that shows the card is the better one, wherever the mana allows both.
  return card.faceDown ? Math.min(value, cardWorth(board, object)) : value;
}

/** CR 702.185a: the card is not lost, and its triggers work for this turn. */
function warpValue(board: BotBoard, card: ObjectView): number {
  const land = profileOf(card).payoffs?.land ?? 0;
  return 0.5 + (board.self.landsPlayed === 0 && !lacksLandDrop(board) ? land : 0);
}

/** With the best way to meet its additional costs. */
export function paidValue(scope: ValueScope, card: ObjectView): number {
  const [additional] = profileOf(card).additional;
  if (additional === undefined) return spellValue(scope, card);
  let best = additional.optional ? spellValue(scope, card) : IMPOSSIBLE;
  scope.paid = true;
  for (const cost of additional.options) {
    if (additional.optional && scope.unpaid + priceOf(cost.mana).total > manaAtHand(scope.board))
      continue;
    const most = cost.xAtMost === undefined ? scope.x : Math.min(10, scope.amount(cost.xAtMost));
    for (let x = cost.xAtMost === undefined ? most : 0; x <= most; x++) {
      scope.x = x;
      best = Math.max(best, additionalValue(scope, cost) + spellValue(scope, card));
    }
  }
  return best;
}

export function additionalValue(scope: ValueScope, cost: Cost): number {
  // A card that is exiled as a cost is usually given back later.
  const share = cost.actions?.[0]?.effect === 'behold' ? 0.5 : 1;
  return share * costValue(scope, cost) - 0.45 * priceOf(cost.mana).total;
}

export function spellValue(scope: ValueScope, card: ObjectView): number {
  const { board } = scope;
  const { spell, enchant } = profileOf(card);
  if (!isPermanent(card)) return spell ? instructionsValue(scope, spell) : 0;
  if (enchant) {
    const hosts = scope.everything(enchant).filter((host) => scope.canTarget(host));
    return Math.max(
      IMPOSSIBLE,
      ...shortlist(hosts.filter(isObject), asObject).map((host) => auraValue(scope, card, host)),
    );
  }

  if (profileOf(card).tokenFactor > 1 && multipliesEnough(board)) return 0;
  // Its worth counts 1 for each trigger on entering, and those are appraised in full here.
  const body = isSecondLegend(board, card)
    ? -1
    : arrivalWorth(board, card) - profileOf(card).enters.length;
  const counters = profileOf(card).growsWithX ? (POWER + TOUGHNESS) * scope.x : 0;
  return body + counters + entersValue(scope, card) + anthemValue(scope, card);
}

/** What it gives the other creatures that are there already. */
function anthemValue(scope: ValueScope, card: ObjectView): number {
  let value = 0;
  for (const { rule, while: condition } of profileOf(card).statics) {
    if (rule.static !== 'modify' || rule.what.select !== 'all' || !scope.holds(condition)) continue;
    value += staticValue(scope, rule, 'lasting');
  }
  return ANTHEM * value;
}

export function auraValue(scope: ValueScope, aura: ObjectView, host: ObjectView): number {
  scope.host = host;
  const value = attachedValue(scope, aura, host) + entersValue(scope, aura);
  return value + (isLand(host) ? scope.board.side(host) : 0) - wardToll(scope, host);
}

export function entersValue(scope: ValueScope, card: ObjectView): number {
  const triggers = profileOf(card).enters.filter((trigger) => scope.holds(trigger.if));
  const value = sum(triggers.map((trigger) => triggerValue(scope, trigger)));
  // A creature can often be the target of its own trigger, which is not foreseen here.
  return isCreature(card) ? Math.max(value, -3) : value;
}
