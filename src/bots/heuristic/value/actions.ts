/** What each kind of one-shot effect is worth to the bot. */
import type { Effect, EffectOf, Selector } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { FLAG_KEYWORDS, isOneOf, type FlagKeyword } from '../../../model/words.ts';
import { Timing, isBeforeAttack, isCreature, isObject } from '../reading/board.ts';
import { isManaNeeded, manaAtHand, manaOf, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import {
  UNSEEN,
  isSeenObject,
  sum,
  unseen,
  type Found,
  type ValueScope,
} from '../reading/scope.ts';
import { yieldOf } from '../reading/yield.ts';
import { over } from './choices.ts';
import { makesTooMany } from './enough.ts';
import {
  counterValue,
  countersValue,
  damageValue,
  deathValue,
  drawValue,
  moveValue,
  turningGain,
} from './objects.ts';
import { attachedValue, spanOf, staticValue } from './statics.ts';
import { tapPrice, untapWorth } from './tricks.ts';
import {
  CARD,
  WIN,
  arrivalWorth,
  bodyWorth,
  discardPrice,
  lifeLossValue,
  worthOf,
} from './worth.ts';

type Flow =
  'may' | 'if' | 'oneOf' | 'forEach' | 'forEachColor' | 'modes' | 'defineX' | 'delay' | 'reflexive';
type Action = Exclude<Effect, { effect: Flow }>;

const MANA = 0.3;
/** The price of mana that a spell in hand is waiting for. */
const NEEDED_MANA = 1.2;
/** The value of making tokens that are of no use, and that bring the game near its limits. */
const FLOOD = -WIN / 4;

export function actionValue(scope: ValueScope, effect: Action): number {
  const { board } = scope;
  const objects = (what: Selector, value: (object: ObjectView) => number): number =>
    over(scope, what, (found) => (isSeenObject(found) ? value(found) : 0), effect.as);
  const players = (who: Selector, value: (player: number) => number): number =>
    sum(scope.players(who).map(value));
  const gain = (who: Selector, worth: number): number =>
    players(who, (player) => board.side(player) * worth);

  switch (effect.effect) {
    case 'damage': {
      const isDeadly = scope.objects(effect.source)[0]?.keywords.includes('deathtouch');
      return sum(
        effect.parts.map(({ amount, to }) =>
          over(scope, to, (found) =>
            found === UNSEEN ? 0 : damageValue(board, found, scope.amount(amount), isDeadly),
          ),
        ),
      );
    }
    case 'move':
      return movesValue(scope, effect);
    case 'destroy':
      return objects(effect.what, (one) =>
        one.keywords.includes('indestructible') ? 0 : deathValue(board, one),
      );
    case 'sacrifice':
      return objects(effect.what, (object) => deathValue(board, object));
    case 'discard':
      return discardValue(scope, effect);
    case 'counter':
      return objects(effect.what, (spell) => counterValue(board, spell));
    case 'tap':
      return objects(effect.what, (object) => {
        if (board.side(object) < 0 && !board.isMyTurn) board.timing |= Timing.BeforeCombat;
        const bonus =
          profileOf(object).likesTapping && !object.tapped ? profileOf(object).tapYield : 0;
        return board.side(object) * (bonus - tapPrice(board, object));
      });
    case 'untap':
      return objects(effect.what, (object) => board.side(object) * untapWorth(board, object));
    case 'transform':
      return objects(
        effect.what,
        (object) => board.side(object) * Math.max(1, turningGain(board, object)),
      );
    case 'attach':
      return attachValue(scope, effect);
    case 'fight':
      return fightValue(scope, effect);
    case 'exchangeControl': {
      const swapped = [...scope.objects(effect.first), ...scope.objects(effect.second)];
      return sum(swapped.map((object) => -2 * board.side(object) * worthOf(board, object)));
    }
    case 'putCounters':
      return objects(effect.on, (object) =>
        sum(
          effect.counters.map(({ counter, count }) =>
            countersValue(board, object, counter, scope.amount(count)),
          ),
        ),
      );
    case 'removeCounters':
      return objects(effect.from, (object) => removalValue(scope, object, effect));
    case 'createTokens':
      if (makesTooMany(scope, effect)) return FLOOD;
      return gain(effect.player, scope.amount(effect.count) * tokenWorth(scope, effect));
    case 'copy':
      return (
        objects(effect.what, (model) => board.side(model) * copyWorth(model)) ||
        gain(effect.player, CARD)
      );
    case 'cast':
      return gain(effect.player, CARD);
    case 'draw':
      return players(effect.player, (player) =>
        drawValue(board, player, scope.amount(effect.count)),
      );
    case 'mill':
      if (effect.as !== undefined) scope.bound[effect.as] = unseen(scope.amount(effect.count));
      return players(effect.player, (player) => {
        const left = board.view.players[player]!.librarySize - scope.amount(effect.count);
        return left < 6 ? -2 * board.side(player) : 0.1;
      });
    case 'scry':
    case 'surveil':
      return gain(effect.player, 0.3 + 0.2 * scope.amount(effect.count));
    case 'gainLife':
      return players(
        effect.player,
        (player) => 0.7 * lifeLossValue(board, player, -scope.amount(effect.amount)),
      );
    case 'loseLife':
    case 'payLife':
      return players(effect.player, (player) =>
        lifeLossValue(board, player, scope.amount(effect.amount)),
      );
    case 'payMana':
      return players(effect.player, (player) => paymentValue(scope, player, effect.mana));
    case 'addMana':
      return gain(effect.player, MANA);
    case 'blight':
      return players(effect.player, (player) => blightValue(scope, player, effect));
    case 'search':
    case 'dig': {
      const found = unseen(scope.amount(effect.count));
      if (effect.as !== undefined) scope.bound[effect.as] = found;
      if (effect.effect === 'dig' && effect.found !== undefined) scope.bound[effect.found] = found;
      // What is found will count as a whole card, which a land is only while lands are short.
      return contains(effect.filter, ({ type }) => type === 'land') && board.lands >= 4
        ? -0.6 * CARD * found.length
        : 0;
    }
    case 'look':
    case 'reveal':
      return over(scope, effect.what, () => 0, effect.as);
    case 'pick':
      // What is picked is as a rule spared or favoured. The picking itself gains nothing.
      objects(effect.what, (object) => board.side(object) * worthOf(board, object));
      return 0;
    case 'behold':
      return behold(scope, effect);
    case 'proliferate':
      return gain(effect.player, 1);
    case 'emblem':
      return gain(effect.player, 14);
    case 'extraTurn':
      return gain(effect.player, 8);
    case 'extraPhase':
      return 2;
    case 'win':
      return gain(effect.player, WIN);
    case 'lose':
      return gain(effect.player, -WIN);
    case 'apply':
      return sum(effect.statics.map((rule) => staticValue(scope, rule, spanOf(effect.until))));
    case 'enter':
      return effect.copyOf ? objects(effect.copyOf, (model) => arrivalWorth(board, model)) : 0;
    case 'mark':
      return effect.mark === 'monarch'
        ? gain(effect.what, 2 * CARD)
        : objects(effect.what, (object) => board.side(object));
    // What a module's effect does is not known, but a card names one to be used.
    case 'named':
      return gain(effect.player, 1);
    case 'initiative':
      return gain(effect.player, 2 * CARD);
    case 'piles':
      return gain(effect.player, CARD);
    case 'turnFaceUp':
      return objects(
        effect.what,
        (object) => board.side(object) * Math.max(1, turningGain(board, object)),
      );
    case 'copyCounters':
      return objects(effect.on ?? effect.from, (object) => 2 * board.side(object));
    case 'turnFaceDown':
      return objects(effect.what, (object) => -board.side(object));
    case 'unlock':
      return CARD;
    case 'setLife':
      return players(effect.player, (player) =>
        lifeLossValue(board, player, board.life(player) - scope.amount(effect.amount)),
      );
    case 'payEnergy':
      return gain(effect.player, -0.2 * scope.amount(effect.amount));
    case 'heal':
    case 'removeFromCombat':
    case 'phaseOut':
    case 'flip':
    case 'roll':
    case 'venture':
    case 'accelerate':
    case 'daytime':
    case 'endTurn':
    case 'report':
    case 'retarget':
    case 'shuffle':
    case 'choose':
      return 0;
  }
}

function paymentValue({ board, unpaid }: ValueScope, player: number, mana: string): number {
  const { total } = priceOf(mana);
  if (player !== board.me) {
    const open = board.view.battlefield.filter(
      (one) => one.controller === player && !one.tapped && manaOf(one) !== 0,
    );
    // What an opponent cannot pay is the last thing that they would choose.
    return open.length < total ? WIN : MANA * total;
  }
  if (unpaid > 0 && unpaid + total > manaAtHand(board)) return -WIN;
  const isNeeded = unpaid === 0 && isManaNeeded(board, total);
  return -(isNeeded ? NEEDED_MANA * Math.min(2, total) : MANA * total);
}

function copyWorth({ kind, abilities: [ability] }: ObjectView): number {
  return kind === 'ability' && ability && 'effects' in ability ? yieldOf(ability.effects) : CARD;
}

/** Costs nothing, but what follows may take the card away: the least of them is shown. */
function behold(scope: ValueScope, effect: EffectOf<'behold'>): number {
  if (effect.as === undefined) return 0;
  const { board, chosen, source } = scope;
  const shown = [...board.creaturesOf(board.me), ...board.self.hand]
    .filter((one) => one !== source && scope.matches(effect.filter, one))
    .sort((first, second) => worthOf(board, first) - worthOf(board, second));
  scope.bound[effect.as] = chosen ?? shown.slice(0, effect.count);
  scope.chosen = undefined;
  return 0;
}

function movesValue(scope: ValueScope, effect: EffectOf<'move'>): number {
  const { board } = scope;
  const { what, to, as } = effect;
  if (what.select === 'choice' && !scope.chosen && to === 'exile') {
    const chooser = scope.players(what.by)[0] ?? board.me;
    const isFromHand = chooser !== board.me && contains(what.from, ({ zone }) => zone === 'hand');
    if (isFromHand) return forcedDiscardValue(scope, chooser, scope.amount(what.min));
  }
  // A card that is sought for X mana and put into play saves about that much.
  const saved = to === 'battlefield' ? 0.7 * scope.x : 0;
  const value = (found: Found): number =>
    moveValue(board, found, effect) + (found === UNSEEN ? saved : 0);
  return over(scope, what, value, as);
}

/** An opponent parts with the worst cards of their hand. */
function forcedDiscardValue({ board }: ValueScope, player: number, count: number): number {
  return 0.8 * CARD * Math.min(count, board.view.players[player]!.handSize);
}

function discardValue(scope: ValueScope, { what, as }: EffectOf<'discard'>): number {
  const { board } = scope;
  const value = (found: Found): number =>
    isSeenObject(found) ? -board.side(found.owner) * discardPrice(board, found, scope.unpaid) : 0;
  if (what.select !== 'choice' || scope.chosen) return over(scope, what, value, as);
  const chooser = scope.players(what.by)[0] ?? board.me;
  const count = scope.amount(what.min);
  if (chooser !== board.me) return forcedDiscardValue(scope, chooser, count);
  if (scope.select(what.from).length > 0) return over(scope, what, value, as);
  // The bot picks from a hand that it has yet to see, or from cards that it has yet to draw.
  const owner = scope.bound.flat().find((found) => typeof found === 'number');
  if (owner === undefined || owner === board.me) return -0.7 * CARD * count;
  return board.view.players[owner]!.handSize > 1 ? 1.2 * CARD * count : 0;
}

function attachValue(scope: ValueScope, effect: EffectOf<'attach'>): number {
  const [attachment] = scope.objects(effect.what);
  const [host] = scope.objects(effect.to);
  if (!attachment || !host) return 0;
  const old = scope.board.hostOf(attachment);
  if (old === host) return 0;
  // The margin keeps Equipment from being passed back and forth.
  const lost = old !== undefined && isObject(old) ? attachedValue(scope, attachment, old) + 0.5 : 0;
  return attachedValue(scope, attachment, host) - lost;
}

function fightValue(scope: ValueScope, effect: EffectOf<'fight'>): number {
  const [first, partner] = scope.objects(effect.first);
  const second = effect.second ? scope.objects(effect.second)[0] : partner;
  if (!first || !second) return 0;
  const hit = (dealer: ObjectView, victim: ObjectView): number => {
    const amount =
      scope.stat(dealer, 'power') - (scope.stat(victim, 'toughness') - victim.toughness);
    return damageValue(scope.board, victim, amount, dealer.keywords.includes('deathtouch'));
  };
  return hit(first, second) + hit(second, first);
}

function removalValue(
  scope: ValueScope,
  object: ObjectView,
  effect: EffectOf<'removeCounters'>,
): number {
  const { count } = effect;
  let left = count === 'all' || count === 'any' ? Infinity : scope.amount(count);
  let value = 0;
  for (const [counter, held] of Object.entries(object.counters)) {
    if (effect.counter !== undefined && effect.counter !== counter) continue;
    const removed = Math.min(left, held);
    const gain = countersValue(scope.board, object, counter, -removed);
    if (count === 'any' && gain < 0) continue;
    value += gain;
    left -= removed;
  }
  return value;
}

/** CR 701.68: the counters go where they hurt their controller least. */
function blightValue(scope: ValueScope, player: number, effect: EffectOf<'blight'>): number {
  const { board, chosen, source } = scope;
  scope.chosen = undefined;
  const count = scope.amount(effect.count);
  const creatures = chosen?.filter(isSeenObject) ?? [...board.creaturesOf(player)];
  const isArriving = !chosen && source && isCreature(source) && board.zoneOf(source) === 'hand';
  if (isArriving && player === board.me) creatures.push(source);
  if (creatures.length === 0) return player === board.me ? -2 * CARD : 0;
  const values = creatures.map((creature) => countersValue(board, creature, '-1/-1', count));
  return player === board.me ? Math.max(...values) : Math.min(...values);
}

function tokenWorth(scope: ValueScope, { token }: EffectOf<'createTokens'>): number {
  if ('copyOf' in token) {
    const [model] = scope.objects(token.copyOf);
    if (model === undefined) return CARD;
    if (!contains(token.except, ({ effect }) => effect === 'sacrifice'))
      return arrivalWorth(scope.board, model);
    // It is gone after one attack.
    const { enters, deathYield } = profileOf(model);
    const attack = isBeforeAttack(scope.board) || model.attacking ? 0.5 * model.power : 0;
    return attack + deathYield + sum(enters.map(({ effects }) => yieldOf(effects)));
  }
  const { power, toughness, abilities } = token.face;
  if (typeof power !== 'number' || typeof toughness !== 'number') return 1.1;
  const keywords: FlagKeyword[] = [];
  for (const ability of abilities) {
    if (ability.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, ability.keyword))
      keywords.push(ability.keyword);
  }
  return bodyWorth(power, toughness, keywords);
}
