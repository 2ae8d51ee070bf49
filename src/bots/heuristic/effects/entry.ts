/** What the bots know of one kind of effect. `table.ts` has an entry for every kind. */
import type { Amount, Effect, EffectOf, Selector } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import { isSeenObject, type ValueScope } from '../reading/scope.ts';
import { over } from '../value/choices.ts';

/** What effects are for. The learned value knows a card by how much it does of each. */
export const ROLES = [
  'cards',
  'selection',
  'removal',
  'damage',
  'counterspell',
  'discard',
  'tokens',
  'growth',
  'life',
  'mana',
  'other',
] as const;
export type Role = (typeof ROLES)[number];

export function roleMask(...roles: Role[]): number {
  return roles.reduce((mask, role) => mask | (1 << ROLES.indexOf(role)), 0);
}

export interface EffectEntry<Kind extends Effect> {
  /** `null` for what only arranges other effects, or does nothing by itself. */
  readonly role: Role | null | ((effect: Kind) => Role);
  /** What it yields its controller in no game in particular, on the scale of `value/worth.ts`. */
  readonly typical: number | ((effect: Kind) => number);
  /** What it is worth to the bot now. */
  readonly value: (scope: ValueScope, effect: Kind) => number;
}

export type Entries = { readonly [Name in Effect['effect']]: EffectEntry<EffectOf<Name>> };

/** For an effect that gains nothing by itself. */
export const NEUTRAL: EffectEntry<Effect> = { role: null, typical: 0, value: () => 0 };
/** The typical yield of an effect that helps in a small way. */
export const SMALL = 0.5;
/** The guess for a number that depends on the game. */
const TYPICAL_AMOUNT = 2;

/** For an effect of a fixed worth to the player that it names. */
export function flat(role: Role, worth: number): EffectEntry<Effect & { player: Selector }> {
  return { role, typical: worth, value: (scope, { player }) => gain(scope, player, worth) };
}

export function sizeOf(amount: Amount): number {
  return typeof amount === 'number' ? amount : TYPICAL_AMOUNT;
}

/** An ability is taken to do harm to others, unless it names its own controller. */
export function harm(player: Selector, worth: number): number {
  return player.select === 'you' ? -worth : worth;
}

export function overPlayers(
  scope: ValueScope,
  who: Selector,
  value: (player: number) => number,
): number {
  if (who.select === 'you') return value(scope.you);
  let total = 0;
  for (const found of scope.select(who)) if (typeof found === 'number') total += value(found);
  return total;
}

export function gain(scope: ValueScope, who: Selector, worth: number): number {
  return overPlayers(scope, who, (player) => scope.board.side(player) * worth);
}

export function overObjects(
  scope: ValueScope,
  what: Selector,
  as: Effect['as'],
  value: (object: ObjectView) => number,
): number {
  return over(scope, what, (found) => (isSeenObject(found) ? value(found) : 0), as);
}
