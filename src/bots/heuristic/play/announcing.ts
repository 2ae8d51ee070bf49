/** The choices made in announcing a spell or ability: modes, costs, X, targets and payment. */
import type { Action } from '../../../model/decisions.ts';
import type { Ability } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import { isCreature, isObject, type Thing } from '../reading/board.ts';
import { memberOf } from '../reading/crowd.ts';
import { manaAtHand } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { aim, modeValue, wardToll } from '../value/effects.ts';
import { mostUsefulX } from '../value/enough.ts';
import { countersValue, damageValue } from '../value/objects.ts';
import { tapPrice } from '../value/tricks.ts';
import { CARD, worthOf } from '../value/worth.ts';
import type { Inquiry } from './inquiry.ts';
import { additionalValue, auraValue, spellValue } from './plays.ts';
import { mentions } from '../reading/mentions.ts';
import { sacrifices } from '../reading/signs.ts';

/** A cost that seems to take nothing and give nothing is paid. */
const FREE_OPTION = 0.01;
/** A filter that does not tap could be used on its own mana without end. */
const LAST_RESORT = -1000;
const MOST_X_WEIGHED = 20;

export function chooseTarget(inquiry: Inquiry): number {
  const { board, decision, memory, source } = inquiry;
  const { effects = [], ref = 0, options } = decision;
  const earlier = memory.targets[ref] ?? [];
  // A target that is offered again belongs to another trigger of the same ability.
  const wasPicked = memberOf(earlier.map((one) => board.thing(one)));
  const isRepeat = earlier.length > 0 && options.some((option) => wasPicked(board.thing(option)));
  if (memory.targetsFor !== effects || isRepeat) memory.targets = [];
  memory.targetsFor = effects;
  memory.shares = [];
  const thingsOf = (actions: readonly Action[] = []): Thing[] =>
    actions.map((action) => board.thing(action)).filter((thing) => thing !== undefined);

  const targets = inquiry.instructions(effects)?.targets ?? [];
  const mode = targets.find((target) => target.ref === ref)?.mode;
  const modal = effects.find((effect) => effect.effect === 'modes');
  const relevant = modal && mode !== undefined ? modal.modes[mode]! : effects;
  const open = targets.filter(
    (one) => one.ref !== ref && one.mode === mode && !memory.targets[one.ref],
  );

  const position = inquiry.best((option) => {
    const scope = inquiry.scope();
    scope.targets = targets;
    if (scope.isCast) scope.unpaid = Math.min(source!.manaValue, manaAtHand(board));
    const thing = board.thing(option);
    const object = thing !== undefined && isObject(thing) ? thing : undefined;
    if (effects.length === 0 && source && object) return auraValue(scope, source, object);
    scope.bound = memory.targets.map((actions) => thingsOf(actions));
    scope.bound[ref] = thingsOf([...(memory.targets[ref] ?? []), option]);
    return aim(scope, open, relevant) - (object ? wardToll(scope, object) : 0);
  });
  (memory.targets[ref] ??= []).push(options[position]!);
  return position;
}

/** CR 601.2d: each target has one point already, and this picks who gets one more. */
export function chooseShare(inquiry: Inquiry): number {
  const { board, decision, memory } = inquiry;
  const isDamage = contains(decision.effects, ({ effect }) => effect === 'damage');
  const position = inquiry.best((option, index) => {
    const thing = board.thing(option)!;
    if (!isObject(thing)) return damageValue(board, thing, 1);
    if (!isDamage) return board.side(thing) * worthOf(board, thing);
    const lacking = thing.toughness - thing.damage - 1 - (memory.shares[index] ?? 0);
    return lacking > 0 ? damageValue(board, thing, thing.toughness) / lacking : 0;
  });
  memory.shares[position] = (memory.shares[position] ?? 0) + 1;
  return position;
}

export function chooseMode(inquiry: Inquiry): number {
  const modal = inquiry.decision.effects?.[0];
  if (modal?.effect !== 'modes') return 0;
  const targets = inquiry.instructions(inquiry.place(modal)?.list)?.targets ?? [];
  return inquiry.best((option) => {
    if (option.type !== 'number') return 0;
    const scope = inquiry.scope();
    scope.targets = targets;
    return modeValue(scope, modal, option.value - 1);
  });
}

export function chooseCost(inquiry: Inquiry): number {
  const { source, decision, memory, board } = inquiry;
  // It does not count on another player's help.
  if (source === undefined || decision.reason === 'assist') return 0;
  const [additional] = profileOf(source).additional;
  const position = inquiry.best((option) => {
    const scope = inquiry.scope();
    scope.paid = option.type === 'ability';
    scope.unpaid = Math.min(source.manaValue, manaAtHand(board));
    const value = spellValue(scope, source);
    if (option.type !== 'ability') return value;
    // Declining an optional cost takes the first index.
    const index = option.index - (additional?.optional ? 1 : 0);
    const cost = decision.reason === 'additional' ? additional?.options[index] : undefined;
    // A keyword's optional cost, such as kicker or conspire, buys more of the spell.
    return value + (cost ? additionalValue(scope, cost) + FREE_OPTION : 1);
  });
  memory.paid ||= decision.options[position]!.type === 'ability';
  return position;
}

export function chooseNumber(inquiry: Inquiry): number {
  const { source, decision, memory, board } = inquiry;
  // It pays nothing for another player's spell.
  if (decision.reason === 'assist') return 0;
  const subject = decision.subject && board.find(decision.subject.object);
  const cost = source && profileOf(source).additional[0]?.options[0];
  const most = source && decision.reason === 'x' ? mostUsefulX(board, source) : Infinity;
  const position = inquiry.best((option) => {
    if (option.type !== 'number') return 0;
    if (subject) return countersValue(board, subject, decision.reason, -option.value);
    // The highest number is paid for in life, so a small part of it is staked.
    if (decision.reason === 'secretNumber')
      return -Math.abs(option.value - Math.floor(board.self.life / 8));
    if (decision.reason === 'total') return option.value;
    const scope = inquiry.scope();
    scope.x = option.value;
    // A sweeper's X should spare what it can. Any other is best as large as is of use.
    if (source && scope.isCast && profileOf(source).sweeps && option.value <= MOST_X_WEIGHED)
      return spellValue(scope, source) - 0.01 * option.value;
    if (cost?.xAtMost === undefined) return (option.value <= most ? 1e-3 : -1) * option.value;
    return additionalValue(scope, cost) + spellValue(scope, source!);
  });
  const option = decision.options[position]!;
  if (decision.reason === 'x' && option.type === 'number') memory.x = option.value;
  return position;
}

function costsOnlyMana(ability: Ability | undefined): boolean {
  if (ability?.ability !== 'activated') return false;
  return Object.keys(ability.cost).every((part) => part === 'mana');
}

const hurts = mentions(({ effect }) => effect === 'payLife' || effect === 'damage');

/** Lands before anything that is used up, or that could fight instead. */
export function choosePayment(inquiry: Inquiry): number {
  const { board } = inquiry;
  return inquiry.best((option) => {
    const thing = board.thing(option);
    if (option.type !== 'ability' || thing === undefined || !isObject(thing)) return 0;
    if (option.label === 'extra') return -Infinity;
    if (costsOnlyMana(thing.abilities[option.index])) return LAST_RESORT;
    if (board.self.hand.includes(thing)) return -CARD;
    const ability = thing.abilities[option.index];
    if (sacrifices(ability)) return -1.5 - 0.1 * worthOf(board, thing);
    if (hurts(ability)) return -1;
    if (!isCreature(thing)) return -0.1;
    return profileOf(thing).tapYield - 0.2 - tapPrice(board, thing);
  });
}
