/** CR 118: costs. Their actions are the same verb phrases that effects use. */
import type { Cost, Effect, EffectOf } from '../../model/definition/index.ts';
import { SELF, YOU } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { here, literal, many, oneOf, phrase, type Phrase, rule, token } from '../parser/phrase.ts';
import { isSame, type Scope } from '../parser/scope.ts';
import { manaSymbols, x } from './lexicon.ts';
import { action, eitherAction } from './verbs/index.ts';
import { apartInCost } from './verbs/together.ts';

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
  'revealSecret',
  'mill',
  'payEnergy',
  'report',
  'apply',
  'gainLife',
  'unattach',
  'roll',
];

function isPayable(effect: Effect): boolean {
  if (effect.effect === 'oneOf')
    return effect.options.flat().every((one) => one.effect === 'payMana' || isPayable(one));
  const isOpenEnded = contains(effect, (node) => {
    const varies =
      node.select === 'choice' && !isSame(node.min, node.max) && node.total === undefined;
    const isLimited = (node.differentNames ?? node.differentPowers) !== undefined;
    return (
      varies ||
      isLimited ||
      (node.select === 'union' && contains(node, ({ select }) => select === 'choice'))
    );
  });
  const isExertion =
    effect.effect !== 'apply' || (typeof effect.until === 'object' && 'untapOf' in effect.until);
  return PAYABLE.includes(effect.effect) && !isOpenEnded && isExertion;
}

/** "Have an opponent gain 3 life": the opponent is picked as the cost is paid. */
function withoutPick(effects: readonly Effect[]): readonly Effect[] {
  const [pick, gain] = effects;
  if (effects.length !== 2 || pick?.effect !== 'pick' || gain?.effect !== 'gainLife')
    return effects;
  return [{ ...gain, player: pick.what }];
}

/** "One or more" is as many as it takes to reach one, and then as many as the player likes. */
function withTotal(effect: Effect): Effect {
  if (!('what' in effect) || effect.what.select !== 'choice') return effect;
  const { min, max, total } = effect.what;
  if (min !== 1 || (max ?? total) !== undefined) return effect;
  return { ...effect, what: { ...effect.what, min: 0, total: { stat: 'number', atLeast: 1 } } };
}
export function costOf(given: readonly Effect[], scope: Scope): Cost {
  const effects = withoutPick(given);
  const payments = effects.filter((effect) => effect.effect === 'payMana');
  scope.require(
    payments.every(({ times, costOf, upTo }) => (times ?? costOf ?? upTo) === undefined),
    'this cannot be a cost',
  );
  const mana = payments.filter((one) => !one.waterbend).map((one) => one.mana);
  const waterbend = payments.find((one) => one.waterbend)?.mana;
  const actions = effects
    .filter(({ effect }) => effect !== 'payMana')
    .flatMap(apartInCost)
    .map(withTotal);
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
    ...(waterbend && { waterbend }),
    ...(actions.length > 0 && { actions }),
  };
}

export function mergeCosts(parts: readonly Cost[], scope: Scope): Cost {
  const mana = parts.map((part) => part.mana ?? '').join('');
  const actions = parts.flatMap((part) => part.actions ?? []);
  const taps = parts.filter((part) => part.tap).length;
  scope.require(taps <= 1, 'a permanent cannot be tapped twice');
  const cost: Cost = {};
  if (mana !== '') cost.mana = mana;
  if (taps > 0) cost.tap = true;
  if (parts.some((part) => part.untap)) cost.untap = true;
  const waterbend = parts.find((part) => part.waterbend)?.waterbend;
  if (waterbend) cost.waterbend = waterbend;
  const hidesMana = contains(actions, ({ effect }) => effect === 'payMana');
  scope.require(
    !hidesMana || mana === '',
    'these two payments of mana would have to be planned together',
  );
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

function asPayer(scope: Scope): void {
  scope.actor = YOU;
  scope.verbForm = 'base';
}

/** One action that its payer is told to take. */
export const costAction: Phrase<Cost> = rule(() => {
  const payer = here(asPayer);
  return phrase`${payer} ${many(action, literal('and'))}`.map(([, effects], scope) =>
    costOf(effects.flat(), scope),
  );
});

export const cost: Phrase<Cost> = rule(() => {
  const part = oneOf<Cost>(
    phrase`${here(asPayer)} ${eitherAction}`.map(([, effects], scope) => costOf(effects, scope)),
    manaSymbols.map((mana) => ({ mana })),
    literal('{t}').means({ tap: true }),
    literal('{q}').means({ untap: true }),
    costAction,
  );
  return announcingX(many(part, literal(',')).map(mergeCosts));
});

/** CR 606.4. */
export const loyaltyCost: Phrase<Cost> = rule(() =>
  oneOf<Cost>(
    token('a loyalty cost', ({ text }) =>
      /^([+-]\d{1,3}|0)$/.test(text) ? { loyalty: Number(text) || 0 } : undefined,
    ),
    announcingX(
      literal('-x').map((_, scope) => ({
        loyalty: 0,
        actions: [{ effect: 'removeCounters', from: SELF, counter: 'loyalty', count: x(scope) }],
      })),
    ),
  ),
);

/** "Exile any number of cards" is a cost of one card that is paid any number of times. */
export const repeatedAction: Phrase<Cost> = rule(() =>
  phrase`${here(asPayer)} ${action}`.map(([, [effect, ...others]], scope) => {
    const what = effect && 'what' in effect ? effect.what : undefined;
    if (
      what?.select !== 'choice' ||
      others.length > 0 ||
      what.min !== 0 ||
      what.max !== undefined ||
      what.total
    )
      return scope.reject('this is not any number of things');
    // What is taken is not gathered, so later text cannot refer to it.
    scope.mentions = scope.mentions.filter(({ result }) => result === undefined);
    const { as: _unused, ...payment } = effect as EffectOf<
      'move' | 'sacrifice' | 'tap' | 'reveal'
    > &
      Effect;
    return costOf([{ ...payment, what: { ...what, min: 1, max: 1 } }], scope);
  }),
);
