/** Mana by hand. */
import { parseManaCost } from '../../model/mana.ts';
import { Aspect } from '../../rules/aspects.ts';
import { isSummoningSick } from '../../rules/combat/combat.ts';
import { reportTappedForMana, tapForMana } from '../../rules/mana/abilities.ts';
import { symbolsOf } from '../../rules/mana/production.ts';
import type { Purchase } from '../../rules/mana/restrictions.ts';
import { makeBill } from '../../rules/payment/bill.ts';
import { canPay, pay } from '../../rules/payment/pay.ts';
import { tap } from '../../rules/pipeline/commands.ts';
import { note } from '../../rules/pipeline/perform.ts';
import { Type } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { checked, manaPool, mapped, text } from '../format/values.ts';
import { RefusedStep } from '../problems.ts';
import { defineMove, isTapped, isUntapped, type Hands, type MoveShapes } from './hands.ts';

const MOST_MANA = 1000;

export const manaCost = checked(
  mapped(text, (symbols) => symbols.toUpperCase().replaceAll(' ', '')),
  (symbols) => {
    const cost = parseManaCost(symbols);
    return cost?.xs === 0 && cost.generic <= MOST_MANA;
  },
  () => `must be at most ${MOST_MANA} mana in quotes, such as "{2}{R}", with no X`,
);

/** From the pool first, and then by tapping what the engine can tap. Returns the types spent. */
export function payStated(
  hands: Hands,
  symbols: string,
  purchase: Purchase | null,
): readonly number[] {
  const frame = hands.frame(purchase?.object);
  const bill = makeBill(hands.player, frame, parseManaCost(symbols)!, [], purchase);
  const receipt = canPay(hands.game, bill) ? pay(hands.game, bill) : null;
  if (receipt === null) throw new RefusedStep(`${hands.seat} cannot pay ${symbols}`, '118.3');
  return receipt.spent.types;
}

/** CR 107.5, 302.6. */
export function payTap(hands: Hands, permanent: GameObject): void {
  const { game } = hands;
  const name = hands.nameOf(permanent);
  if (isTapped(permanent)) throw new RefusedStep(`${name} is tapped already`, '107.5');
  if (game.traits(permanent).types & Type.Creature && isSummoningSick(game, permanent)) {
    throw new RefusedStep(`${name} has not been under its controller's control all turn`, '302.6');
  }
  hands.perform([tap(permanent)]);
}

export function checkControl(hands: Hands, object: GameObject, rule: string): void {
  if (object.controller === hands.player) return;
  throw new RefusedStep(`${hands.seat} does not control ${hands.nameOf(object)}`, rule);
}

/** CR 106.4. */
function addMana({ game, player }: Hands, types: readonly number[]): void {
  const draft = game.editPlayer(player, Aspect.Mana);
  draft.pool = [...draft.pool, ...types.map((type) => ({ type, restriction: null }))];
  note(game, `addMana ${symbolsOf(types)}`, player, player);
}

export const MANA_MOVES: MoveShapes = {
  tapForMana: defineMove(
    'Taps a permanent for the stated mana.',
    { tapForMana: text, mana: manaPool },
    (hands, { tapForMana: name, mana }) => {
      const { game } = hands;
      const source = hands.permanent(name, isUntapped);
      checkControl(hands, source, '602.2');
      payTap(hands, source);
      addMana(hands, mana);
      reportTappedForMana(
        game,
        tapForMana(source),
        mana.reduce((mask, type) => mask | type, 0),
      );
      return `${hands.seat} taps ${hands.nameOf(source)} for ${symbolsOf(mana)}`;
    },
  ),
  addMana: defineMove('Adds mana to the pool.', { addMana: manaPool }, (hands, given) => {
    addMana(hands, given.addMana);
    return `${hands.seat} adds ${symbolsOf(given.addMana)}`;
  }),
  spendMana: defineMove('Pays mana.', { spendMana: manaCost }, (hands, { spendMana }) => {
    payStated(hands, spendMana, null);
    return `${hands.seat} pays ${spendMana}`;
  }),
};
