/** The choices that effects and costs ask for: cards and permanents, "may", and named options. */
import type { Effect } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { COLORS, type CardType, type Color } from '../../../model/words.ts';
import { isLand, isObject, type BotBoard, type Thing } from '../reading/board.ts';
import { LAND_TYPE_MANA, colorNeed, manaOf, priceOf } from '../reading/mana.ts';
import { sum, type ValueScope } from '../reading/scope.ts';
import { answerValue, appraise } from '../value/effects.ts';
import { countersValue } from '../value/objects.ts';
import { AVERAGE_DRAW, CARD, cardWorth, discardPrice, worthOf } from '../value/worth.ts';
import type { Inquiry } from './inquiry.ts';
import { needsUntapped } from './lands.ts';
import { auraValue } from './plays.ts';
import { mentions } from '../reading/mentions.ts';

const NO = 0;
const YES = 1;
const LEAST_LIFE_FOR_LANDS = 6;

export function chooseThing(inquiry: Inquiry): number {
  const { board, decision } = inquiry;
  return inquiry.best((option, position) => {
    if (decision.reason === 'search') return searchValue(inquiry, board.seat.offered(position));
    return pickValue(inquiry, board.thing(option));
  });
}

/** A card is worth what the rest of the effect makes of it. */
function searchValue(inquiry: Inquiry, card: ObjectView | undefined): number {
  const { board, decision } = inquiry;
  if (card === undefined) return 0;
  const effect = decision.effects?.[0];
  const place = inquiry.place(effect);
  const need = isLand(card) ? colorNeed(board, manaOf(card)) : 0;
  if (place === undefined || effect?.as === undefined) return need + cardWorth(board, card);
  const scope = inquiry.resolvingScope();
  scope.bound[effect.as] = [card];
  // Finding something is as a rule better than finding nothing.
  return CARD + need + appraise(scope, place.list, place.index + 1) + 0.01 * cardWorth(board, card);
}

/** `undefined` is the option to pick no more. */
function pickValue(inquiry: Inquiry, thing: Thing | undefined): number {
  const { board, decision, source } = inquiry;
  const effect = decision.effects?.[0];
  const object = thing !== undefined && isObject(thing) ? thing : undefined;
  switch (decision.reason) {
    case 'scry':
    case 'surveil':
      return object ? AVERAGE_DRAW - cardWorth(board, object) : 0;
    case 'alsoBlock':
      // It blocks more only where that does not add to its danger.
      return object && source ? source.toughness - source.damage - 2 * object.power - 0.5 : 0;
    case 'band':
      return object ? -1 : 0;
    case 'damagePoint':
      // All of it goes to one creature: the best of theirs that it kills, or one's own toughest.
      if (!object || !source) return 0;
      if (board.side(object) > 0) return object.toughness;
      return object.toughness - object.damage <= source.power ? cardWorth(board, object) : 0;
    case 'openingHand':
      // It costs no mana now.
      return object ? 1 : 0;
    case 'order':
      return object ? cardWorth(board, object) : 0;
    case 'bottom':
      // A small hand needs its cheap spells.
      return object ? 0.5 * object.manaValue - cardWorth(board, object) : 0;
    case 'discard':
      if (effect === undefined) return object ? -discardPrice(board, object) : 0;
      break;
    case 'proliferate':
      return object
        ? sum(Object.keys(object.counters).map((kind) => countersValue(board, object, kind, 1)))
        : 0;
    case 'removeCounters':
      return object
        ? Math.max(
            ...Object.keys(object.counters).map((kind) => countersValue(board, object, kind, -1)),
          )
        : 0;
    case 'distribute':
      return object && effect?.effect === 'distribute'
        ? countersValue(board, object, effect.counter, 1)
        : 0;
    case 'enchant':
      return object && source ? auraValue(inquiry.scope(), source, object) : 0;
    case 'pick':
      // A card that is picked from another's hand is taken from them.
      if (object && board.side(object) < 0 && board.zoneOf(object) !== 'battlefield')
        return cardWorth(board, object);
      break;
    case 'defender':
      return typeof thing === 'number' ? -board.life(thing) : -100;
    default:
      break;
  }
  const worth = object ? worthOf(board, object) : 0;
  if (effect === undefined) return object ? board.side(object) * worth : 0;
  const scope = inquiry.resolvingScope();
  scope.chosen = thing === undefined ? [] : [thing];
  // What is beheld may be exiled, and a card in the hand has cost no mana yet.
  if (effect.effect === 'behold')
    return object && board.self.hand.includes(object) ? -0.5 * worth : -worth;
  // Where the effect itself shows no difference, more is better than less.
  const leaning = thing === undefined ? 0 : 0.001 * board.side(thing) * (1 + worth);
  return leaning + valueFrom(inquiry, scope, effect);
}

function valueFrom(inquiry: Inquiry, scope: ValueScope, effect: Effect): number {
  const place = inquiry.place(effect);
  return place ? appraise(scope, place.list, place.index) : appraise(scope, [effect]);
}

export function confirm(inquiry: Inquiry): number {
  const { board, decision, source, loop } = inquiry;
  const { effects, reason } = decision;
  if (effects === undefined) return loop ? NO : YES;
  if (reason === 'payLife' && source && isLand(source)) {
    return board.self.life > LEAST_LIFE_FOR_LANDS && needsUntapped(board, source) ? YES : NO;
  }
  const place = inquiry.place(effects);
  if (place === undefined) {
    // A keyword asks, as ward and madness do: declining loses a card.
    return !loop && appraise(inquiry.scope(), effects) > -CARD ? YES : NO;
  }
  const yes = answerValue(inquiry.resolvingScope(), place.list, place.index, true);
  const no = answerValue(inquiry.resolvingScope(), place.list, place.index, false);
  if (loop) return loop.wayOut(board, decision.options, [no, yes]);
  return yes >= no ? YES : NO;
}

const namesGraveyard = mentions(({ zone }) => zone === 'graveyard');
const readsSpentMana = mentions(({ test }) => test === 'spent');

export function chooseOption(inquiry: Inquiry): number {
  const { board, decision } = inquiry;
  const effect = decision.effects?.[0];
  const subject = decision.subject && board.find(decision.subject.object);
  const { battlefield } = board.view;
  const own = [...battlefield.filter((one) => board.side(one) > 0), ...board.self.hand];
  const isForGraveyard = namesGraveyard(inquiry.source?.abilities);
  const caresForMana = readsSpentMana(inquiry.source?.abilities);
  const buried = isForGraveyard ? 3 : 0.5;
  const count = (cards: readonly ObjectView[], word: string): number =>
    cards.filter(({ subtypes }) => subtypes.includes(word)).length;

  return inquiry.best((option, position) => {
    if (option.type !== 'option') return 0;
    const word = option.value;
    switch (decision.reason) {
      case 'creatureType':
        return count(own, word) + buried * count(board.self.graveyard, word);
      case 'landType':
        return colorNeed(board, LAND_TYPE_MANA.get(word) ?? 0);
      case 'cardType':
        return sum(
          board.seat
            .unseen()
            .map((card) => (card.types.includes(word as CardType) ? cardWorth(board, card) : 0)),
        );
      case 'color':
        if (
          contains(
            inquiry.source?.abilities,
            ({ replace, keyword }) => replace === 'prevent' || keyword === 'protection',
          )
        )
          return hostility(board, word as Color);
        return colorValue(board, own, (COLORS as readonly string[]).indexOf(word));
      case 'counter':
        return subject ? countersValue(board, subject, word, -1) : 0;
      case 'kind of counter':
        return word === 'none' || !inquiry.source
          ? 0
          : countersValue(board, inquiry.source, word, 1);
      case 'oneOf': {
        if (effect?.effect !== 'oneOf') return 0;
        const isWhole = effect.options.length === decision.options.length;
        const effects = isWhole
          ? effect.options[position]
          : effect.options.find(([first]) => first && word.startsWith(first.effect));
        return effects ? appraise(inquiry.resolvingScope(), effects) : 0;
      }
      case 'addMana':
      case 'symbols':
        return manaValue(board, inquiry.source, word);
      case 'spend':
        return caresForMana ? manaValue(board, inquiry.source, word) : 0;
      default:
        return 0;
    }
  });
}

/** How much of what threatens the bot has the colour. */
function hostility(board: BotBoard, color: Color): number {
  const { battlefield, stack } = board.view;
  const hostile = [...battlefield, ...stack].filter(
    (one) => board.side(one) < 0 && one.colors.includes(color),
  );
  return sum(hostile.map((one) => (one.announced ? 10 : one.power * (one.attacking ? 1 : 0.1))));
}

function colorValue(board: BotBoard, own: readonly ObjectView[], color: number): number {
  const isNew = !own.some(({ colors }) => colors.includes(COLORS[color]!));
  return colorNeed(board, 1 << color) + (isNew ? 0 : 0.5);
}

/** Mana to add or to spend. Pairs of a colour serve the cards that ask what was spent on them. */
function manaValue(board: BotBoard, source: ObjectView | undefined, symbols: string): number {
  const { pips } = priceOf(symbols);
  const rewards = (node: Record<string, unknown>): boolean =>
    node.test === 'spent' && symbols.split(String(node.mana)).length > Number(node.count);
  const readers = source?.abilities.filter(readsSpentMana) ?? [];
  const reward = readers.filter((ability) => contains(ability, rewards)).length;
  return 10 * reward + pips.length + sum(pips.map((pip) => colorNeed(board, pip)));
}
