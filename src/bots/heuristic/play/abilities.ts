/** Puts a value and a price on activating one ability, or on a special action. */
import type { Action } from '../../../model/decisions.ts';
import type { ActivatedAbility } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { Timing, isCreature, isLand, type BotBoard, lacksLandDrop } from '../reading/board.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { isLandSearch, manaMadeBy, isSweeping, isUnlimited, paysLife } from '../reading/signs.ts';
import { ValueScope, sum } from '../reading/scope.ts';
import { yieldOf } from '../effects/table.ts';
import { IMPOSSIBLE, costValue, instructionsValue } from '../value/effects.ts';
import { mostUsefulX } from '../value/enough.ts';
import { turningGain } from '../value/objects.ts';
import { tapPrice } from '../value/tricks.ts';
import { CARD, arrivalWorth, deathPrice } from '../value/worth.ts';
import { plainPlay, type Play } from './plays.ts';
import { THINNING } from '../effects/players.ts';

export function activatePlay(
  board: BotBoard,
  action: Extract<Action, { type: 'activate' }>,
  option: number,
  mana: number,
): Play | undefined {
  const object = board.find(action.object);
  const ability = board.seat.activated(option);
  if (!object || !ability) return undefined;
  const { cost } = ability;
  const scope = new ValueScope(board, object);
  const price = priceOf(cost.mana);
  if (price.xs > 0) scope.x = Math.min(Math.max(0, mana - price.total), mostUsefulX(board, object));
  scope.unpaid = Math.min(mana, price.total + scope.x);
  board.timing = 0;
  const { gain, times } = bestTimes(scope, object, ability);
  const value = gain - (cost.tap && isCreature(object) ? tapPrice(board, object) : 0);
  const isSorcery = ability.sorcery === true || cost.loyalty !== undefined;
  return {
    option,
    object,
    card: object,
    isSpell: false,
    value,
    // A source that is tapped for this makes no mana.
    mana: scope.unpaid + Number(cost.tap === true && profileOf(object).produces !== 0),
    times,
    isInstant: !isSorcery,
    isUrgent: (board.timing & Timing.Urgent) !== 0,
    isForCombat: (board.timing & Timing.BeforeCombat) !== 0,
  };
}

const MOST_TIMES = 4;
const SWEEP_PATIENCE = 2.5;

/** Damage to all that costs only sacrifices is dealt several times over, though it kills its source. */
function bestTimes(
  scope: ValueScope,
  object: ObjectView,
  ability: ActivatedAbility,
): { gain: number; times: number } {
  const best = { gain: abilityValue(scope, object, ability), times: 1 };
  const { mana, tap, actions: [action] = [] } = ability.cost;
  if (mana || tap || action?.effect !== 'sacrifice' || action.what.select !== 'choice') return best;
  if (!isUnlimited(ability) || !contains(ability.effects, isSweeping)) return best;
  best.gain -= SWEEP_PATIENCE;
  const prices = scope.objects(action.what.from).map((one) => deathPrice(scope.board, one));
  prices.sort((first, second) => first - second);
  for (let times = 2; times <= Math.min(MOST_TIMES, prices.length); times++) {
    scope.times = times;
    const gain =
      abilityValue(scope, object, ability) - sum(prices.slice(1, times)) - SWEEP_PATIENCE;
    if (gain > best.gain) Object.assign(best, { gain, times });
  }
  return best;
}

/** An ability must gain more than this, so that one that does nothing is left alone. */
const LEAST_GAIN = 0.2;

function abilityValue(scope: ValueScope, object: ObjectView, ability: ActivatedAbility): number {
  const { board } = scope;
  const [first] = ability.effects;
  if (ability.cost.loyalty === undefined && manaMadeBy(ability.effects) !== 0) return IMPOSSIBLE;
  if (
    first?.effect === 'search' &&
    isLandSearch(first) &&
    (isLand(object) || ability.label === 'cycling')
  ) {
    if (scope.inLibrary(first.filter).length === 0) return IMPOSSIBLE;
    if (ability.label === 'cycling') {
      if (board.deck.digsOut) return THINNING + 2;
      const needsLand =
        !board.self.hand.some(isLand) && board.lands < Math.min(5, object.manaValue);
      if (!needsLand) return IMPOSSIBLE;
      // A land for a later turn is found with mana that is spare.
      return lacksLandDrop(board) ? 8 - board.lands : 2;
    }
    const isFatal = board.self.life <= 1 && paysLife(ability.cost);
    if (isFatal) return IMPOSSIBLE;
    return (profileOf(object).produces === 0 ? CARD : LAYAWAY) + board.payoffs.land;
  }
  // Costs and effects number their refs together, so the cost is read first.
  const value = costValue(scope, ability.cost) + instructionsValue(scope, ability);
  const { loyalty } = ability.cost;
  if (loyalty !== undefined)
    return (
      value + 1.5 - (object.counters.loyalty === -loyalty ? 0.6 * deathPrice(board, object) : 0)
    );
  // An Aura that binds has done its work once its bearer is gone.
  const isSpent = profileOf(object).locks && contains(ability.effects, ({ to }) => to === 'exile');
  return value + (isSpent ? deathPrice(board, object) : 0) - LEAST_GAIN;
}

/** CR 702.170: a card is plotted if it cannot be cast, or is better cast on a turn with mana free. */
export function plotPlay(board: BotBoard, object: ObjectView, option: number): Play {
  const { plot, payoffs } = profileOf(object);
  const mana = priceOf(plot?.mana).total;
  const spells = board.self.hand.filter((card) => !isLand(card) && !isCreature(card)).length;
  const waitsForSpells = (payoffs?.prowess ?? 0) > 0 && spells >= 2 && manaAtHand(board) === mana;
  const value = waitsForSpells ? arrivalWorth(board, object) + mana : LAYAWAY;
  return plainPlay(option, object, value, mana, false);
}

/** What it is worth to put mana that is spare into a card for later, by foretelling or suspending it. */
const LAYAWAY = 0.4;

/** CR 116.2: turning a permanent face up, unlocking a door, or setting a card aside. */
export function specialPlay(
  board: BotBoard,
  { object: id, way }: Extract<Action, { type: 'special' }>,
  option: number,
  mana: number,
): Play | undefined {
  const object = board.find(id);
  if (object === undefined) return undefined;
  const face = object.faces.find(({ part }) => part === 'front' || way === `unlock ${part}`);
  const { specials, lasting, enters } = profileOf(face ?? object);
  const ability = specials.find(({ label }) => label === way);
  const scope = new ValueScope(board, object);
  let value = ability ? costValue(scope, ability.cost) : 0;
  if (object.faceDown) value += Math.max(1, turningGain(board, object));
  else if (face) value += 1 + lasting + sum(enters.map(({ effects }) => yieldOf(effects)));
  else if (board.self.hand.includes(object)) value += LAYAWAY;
  else if (ability) value += instructionsValue(scope, ability) - LEAST_GAIN;
  const price = priceOf(ability ? ability.cost.mana : face?.manaCost).total;
  return plainPlay(option, object, value, Math.min(mana, price), false);
}
