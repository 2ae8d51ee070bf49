/** Puts a value and a price on activating one ability, or on a special action. */
import type { Action } from '../../../model/decisions.ts';
import type { Ability, ActivatedAbility } from '../../../model/definition/index.ts';
import { CREATURES_YOU_CONTROL, SELF, bound } from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { Timing, isCreature, isLand, type BotBoard } from '../reading/board.ts';
import { priceOf } from '../reading/mana.ts';
import { manaMadeBy, profileOf } from '../reading/profile.ts';
import { ValueScope, sum } from '../reading/scope.ts';
import { yieldOf } from '../reading/yield.ts';
import { IMPOSSIBLE, costValue, instructionsValue } from '../value/effects.ts';
import { mostUsefulX } from '../value/enough.ts';
import { turningGain } from '../value/objects.ts';
import { tapPrice } from '../value/tricks.ts';
import { CARD, cardWorth, deathPrice } from '../value/worth.ts';
import type { Play } from './plays.ts';

const EQUIP: Omit<ActivatedAbility, 'cost'> = {
  ability: 'activated',
  sorcery: true,
  targets: [{ ref: 0, filter: CREATURES_YOU_CONTROL, min: 1, max: 1 }],
  effects: [{ effect: 'attach', what: SELF, to: bound(0) }],
};

/** A keyword such as crew or unearth stands for the ability that is activated. */
function activatedIn(ability: Ability | undefined): Ability | undefined {
  if (ability === undefined || !('means' in ability)) return ability;
  return ability.means.find((part) => part.ability === 'activated' && !part.special);
}

export function activatePlay(
  board: BotBoard,
  action: Extract<Action, { type: 'activate' }>,
  option: number,
  mana: number,
): Play | undefined {
  const object = board.find(action.object);
  const ability = object && activatedIn(object.abilities[action.ability]);
  if (!object || !ability || !('cost' in ability)) return undefined;
  const { cost } = ability;
  const scope = new ValueScope(board, object);
  const price = priceOf(cost.mana);
  if (price.xs > 0) scope.x = Math.min(Math.max(0, mana - price.total), mostUsefulX(board, object));
  scope.unpaid = Math.min(mana, price.total + scope.x);
  board.timing = 0;
  const value =
    abilityValue(scope, object, ability) -
    (cost.tap && isCreature(object) ? tapPrice(board, object) : 0);
  const isSorcery =
    ability.ability === 'activated'
      ? ability.sorcery === true || cost.loyalty !== undefined
      : 'keyword' in ability && ability.keyword === 'equip';
  return {
    option,
    object,
    card: object,
    isSpell: false,
    value,
    mana: scope.unpaid,
    isInstant: !isSorcery,
    isUrgent: (board.timing & Timing.Urgent) !== 0,
    isForCombat: (board.timing & Timing.BeforeCombat) !== 0,
  };
}

/** An ability must gain more than this, so that one that does nothing is left alone. */
const LEAST_GAIN = 0.2;

function abilityValue(scope: ValueScope, object: ObjectView, ability: Ability): number {
  const { board } = scope;
  if (ability.ability === 'keyword') {
    if (ability.keyword === 'equip') return instructionsValue(scope, EQUIP) - LEAST_GAIN;
    if (ability.keyword !== 'cycling') return IMPOSSIBLE;
    if (ability.filter === undefined) return CARD - cardWorth(board, object) - LEAST_GAIN;
    const needsLand =
      !board.self.hand.some(isLand) && board.lands < Math.min(5, object.manaValue - 1);
    return needsLand ? 8 - board.lands : IMPOSSIBLE;
  }
  if (ability.ability !== 'activated' || manaMadeBy(ability.effects) !== 0) return IMPOSSIBLE;
  if (isLand(object) && profileOf(object).fetchesLand) {
    const isFatal =
      board.self.life <= 1 && contains(ability.cost, ({ effect }) => effect === 'payLife');
    return isFatal ? IMPOSSIBLE : CARD;
  }
  // Costs and effects number their refs together, so the cost is read first.
  const value = costValue(scope, ability.cost) + instructionsValue(scope, ability);
  if (ability.cost.loyalty !== undefined) return value + 1.5;
  // An Aura that binds has done its work once its bearer is gone.
  const isSpent = profileOf(object).locks && contains(ability.effects, ({ to }) => to === 'exile');
  return value + (isSpent ? deathPrice(board, object) : 0) - LEAST_GAIN;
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
  return {
    option,
    object,
    card: object,
    isSpell: false,
    value,
    mana: Math.min(mana, priceOf(ability ? ability.cost.mana : face?.manaCost).total),
    isInstant: false,
    isUrgent: false,
    isForCombat: false,
  };
}
