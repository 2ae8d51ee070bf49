/** Effects that move cards between zones. */
import type { EffectOf, Filter } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import { entersValue } from '../play/plays.ts';
import { Timing } from '../reading/board.ts';
import { profileOf } from '../reading/profile.ts';
import { UNSEEN, ValueScope, isSeenObject, type Found } from '../reading/scope.ts';
import { over } from '../value/choices.ts';
import { burialValue, moveValue } from '../value/objects.ts';
import { CARD, discardPrice, worthOf } from '../value/worth.ts';
import { mentions } from '../reading/mentions.ts';

/** The worst of a few fresh cards is expected to be worth no more than this. */
const SPARE_CARD = 1.9;
const WARPED: Filter = [{ test: 'paid', cost: 'warp' }];

const namesHand = mentions(({ zone }) => zone === 'hand');

export function movesValue(scope: ValueScope, effect: EffectOf<'move'>): number {
  const { board } = scope;
  const { what, to, as } = effect;
  if (what.select === 'choice' && !scope.chosen && (to === 'exile' || to === 'library')) {
    const chooser = scope.players(what.by)[0] ?? board.me;
    const isFromHand = namesHand(what.from);
    if (isFromHand && chooser !== board.me)
      return forcedDiscardValue(scope, chooser, scope.amount(what.min));
    if (isFromHand && scope.hasDrawn) return -SPARE_CARD * scope.amount(what.min);
  }
  const value = (found: Found): number => {
    if (found === UNSEEN && to === 'graveyard') return burialValue(board, board.me, 1);
    const moved = moveValue(board, found, effect);
    return to === 'battlefield' && isSeenObject(found)
      ? moved + arrivalGain(scope, found, effect)
      : moved;
  };
  return over(scope, what, value, as);
}

/** What a card of the bot's does on arriving now, beyond what its worth allows for. */
function arrivalGain(scope: ValueScope, card: ObjectView, { attacking }: EffectOf<'move'>): number {
  const { board } = scope;
  if (card.owner !== board.me) return 0;
  const { enters, hitYield } = profileOf(card);
  if (attacking && board.view.step === 'declareBlockers') {
    board.timing |= Timing.Urgent;
    return hitYield;
  }
  // CR 400.7: what was warped and comes back is a new object, and stays.
  const isWarped = board.isIn('battlefield', card) && scope.matches(WARPED, card);
  const kept = isWarped ? 0.7 * worthOf(board, card) : 0;
  if (enters.length === 0 || scope.isNested) return kept;
  const arrived = ValueScope.casting(board, card);
  arrived.isNested = true;
  return kept + entersValue(arrived, card) - enters.length;
}

/** An opponent parts with the worst cards of their hand. */
function forcedDiscardValue({ board }: ValueScope, player: number, count: number): number {
  return 0.8 * CARD * Math.min(count, board.view.players[player]!.handSize);
}

export function discardValue(scope: ValueScope, { what, as }: EffectOf<'discard'>): number {
  const { board } = scope;
  const most = scope.hasDrawn && !scope.chosen ? SPARE_CARD - board.payoffs.discard : Infinity;
  const value = (found: Found): number => {
    if (!isSeenObject(found)) return found === UNSEEN ? CARD : 0;
    const price = discardPrice(board, found, scope.unpaid);
    return found.owner === board.me ? -Math.min(most, price) : price;
  };
  if (what.select !== 'choice' || scope.chosen) return over(scope, what, value, as);
  const chooser = scope.players(what.by)[0] ?? board.me;
  const count = scope.amount(what.min);
  if (chooser !== board.me) {
    if (as !== undefined) scope.declined[as] = board.view.players[chooser]!.handSize === 0;
    return forcedDiscardValue(scope, chooser, count);
  }
  // What the hand lacks is made up from cards that are yet to be drawn.
  const lacking = Math.max(0, count - scope.select(what.from).length);
  return over(scope, what, value, as) - lacking * (scope.hasDrawn ? SPARE_CARD : 2 * CARD);
}
