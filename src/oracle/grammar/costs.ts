/** CR 118: costs. Their actions are the same verb phrases that effects use. */
import type { Cost, Effect } from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { here, literal, many, oneOf, phrase, rule, token, type Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { manaSymbols } from './lexicon.ts';
import { action } from './verbs/index.ts';

/** The effects whose possibility the rules can judge in full before any of a cost is paid. */
const PAYABLE: readonly Effect['effect'][] = [
  'sacrifice',
  'discard',
  'move',
  'tap',
  'untap',
  'reveal',
  'payLife',
  'removeCounters',
  'putCounters',
  'blight',
  'behold',
  'choose',
  'mill',
];

function isPayable(effect: Effect): boolean {
  const isOpenEnded = contains(effect, (node) => {
    const varies =
      node.select === 'choice' && JSON.stringify(node.min) !== JSON.stringify(node.max);
    return varies || node.count === 'any' || node.upTo === true;
  });
  const picksCounters = 'counters' in effect || effect.effect === 'removeCounters';
  const picksBearer = picksCounters && contains(effect, (node) => node.select === 'choice');
  const intoLibrary = effect.effect === 'move' && effect.to === 'library';
  return PAYABLE.includes(effect.effect) && !isOpenEnded && !picksBearer && !intoLibrary;
}

export function costOf(effects: readonly Effect[], scope: Scope): Cost {
  const mana = effects.flatMap((effect) => (effect.effect === 'payMana' ? [effect.mana] : []));
  const actions = effects.filter(({ effect }) => effect !== 'payMana');
  scope.require(actions.every(isPayable), 'this cannot be a cost');
  scope.require(
    !contains(
      actions,
      ({ select, ref }) => select === 'bound' && scope.targets.some((target) => target.ref === ref),
    ),
    'a cost cannot target',
  );
  return {
    ...(mana.length > 0 && { mana: mana.join('') }),
    ...(actions.length > 0 && { actions }),
  };
}

function merge(parts: readonly Cost[], scope: Scope): Cost {
  const mana = parts.map((part) => part.mana ?? '').join('');
  const actions = parts.flatMap((part) => part.actions ?? []);
  const taps = parts.filter((part) => part.tap).length;
  scope.require(taps <= 1, 'a permanent cannot be tapped twice');
  const cost: Cost = {};
  if (mana !== '') cost.mana = mana;
  if (taps > 0) cost.tap = true;
  if (actions.length > 0) cost.actions = actions;
  return cost;
}

/** An X in a cost is announced with it, and has that value in the rest of the text (CR 107.3a). */
export function announcingX(inner: Phrase<Cost>): Phrase<Cost> {
  return inner.map((price, scope) => {
    scope.hasX ||= scope.usesX || price.mana?.includes('X') === true;
    return price;
  });
}

/** One action that its payer is told to take. */
export const costAction: Phrase<Cost> = rule(() => {
  const payer = here((scope) => {
    scope.actor = YOU;
    scope.verbForm = 'base';
  });
  return phrase`${payer} ${many(action, literal('and'))}`.map(([, effects], scope) =>
    costOf(effects.flat(), scope),
  );
});

export const cost: Phrase<Cost> = rule(() => {
  const part = oneOf<Cost>(
    manaSymbols.map((mana) => ({ mana })),
    literal('{t}').means({ tap: true }),
    costAction,
  );
  return announcingX(many(part, literal(',')).map(merge));
});

/** CR 606.4. */
export const loyaltyCost: Phrase<Cost> = token('a loyalty cost', ({ text }) =>
  /^([+-]\d{1,3}|0)$/.test(text) ? { loyalty: Number(text) || 0 } : undefined,
);
