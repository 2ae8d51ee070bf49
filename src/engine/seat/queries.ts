/** What the built-in bots may ask the rules. No answer depends on a card that the seat cannot see. */
import type {
  ActivatedAbility,
  Amount,
  CardFace,
  Condition,
  Cost,
  Filter,
  Selector,
} from '../../model/definition/index.ts';
import type { ObjectView, View } from '../../model/view.ts';

/** Stands for a card that the seat cannot see. */
export const UNSEEN = 'unseen';
/** An object, a player's seat or an unseen card. */
export type Found = ObjectView | number | typeof UNSEEN;

/** A spell or ability as a bot imagines it resolving. */
export interface Supposition {
  readonly source: ObjectView | undefined;
  readonly you: number;
  /** The source is taken to have been cast, and a permanent to have arrived. */
  readonly isCast: boolean;
  /** Its additional costs are taken to have been paid. */
  readonly paid: boolean;
  readonly x: number;
  /** By ref. An effect whose ref is neither bound nor declined is taken to have been done. */
  readonly bound: readonly (readonly Found[] | undefined)[];
  readonly declined: readonly boolean[];
  /** What the source is tried on, as an Aura or Equipment. */
  readonly host: ObjectView | number | undefined;
  /** The type that is chosen for it, if none has been yet. */
  readonly likelyType: string;
}

export interface SeatQueries {
  view(): View;
  select(supposed: Supposition, selector: Selector): Found[];
  list(supposed: Supposition, filter: Filter): Found[];
  matches(supposed: Supposition, filter: Filter, thing: ObjectView | number): boolean;
  amount(supposed: Supposition, amount: Amount): number;
  holds(supposed: Supposition, condition: Condition): boolean;
  /** What a spell or ability on the stack has bound so far, its targets among that, by ref. */
  bindings(object: ObjectView): (Found[] | undefined)[];
  /** The card behind an option of a search, which no view shows. */
  offered(position: number): ObjectView | undefined;
  /** The ability behind an option to activate one, with a keyword written out. */
  activated(position: number): ActivatedAbility | undefined;
  /** The mana that an option to cast a spell takes after all effects, with X as 0. */
  price(position: number): number;
  /** The same for a card in the seat's hand, whether or not it can be cast now. */
  priceInHand(card: ObjectView): number;
  /** CR 118.9: what an option to cast a spell pays in place of the mana cost. */
  alternativeCost(position: number): Cost | undefined;
  /** Whether hexproof, shroud and protection let the supposed spell or ability aim at it. */
  canTarget(supposed: Supposition, thing: ObjectView | number): boolean;
  /** CR 702.16. */
  isProtectedFrom(permanent: ObjectView, source: ObjectView): boolean;
  /** The types of each mana that the seat could make now, as masks. */
  mana(): readonly number[];
  /** The seat's cards as printed, sorted by name. */
  deck(): readonly ObjectView[];
  /** Those that it has not seen, which as a rule are its library. */
  unseen(): readonly ObjectView[];
  /** The positions of the options that are modules' own actions. */
  moduleActions(): readonly number[];
  /** How many counters of a kind win the game, or with a minus sign lose it. */
  counterGoals(): Readonly<Record<string, number>>;
  isCommander(object: ObjectView): boolean;
  /** CR 903.10a: the combat damage that a commander has dealt to a player. */
  commanderDamage(commander: ObjectView, player: number): number;
}

/** A made-up position of two players, in which the first asks. */
export interface Staging {
  readonly step: string;
  readonly active: number;
  readonly life: number;
  readonly cards: readonly StagedCard[];
}

export interface StagedCard {
  readonly face: CardFace;
  readonly owner: number;
  readonly zone: 'library' | 'hand' | 'graveyard' | 'battlefield' | 'stack';
  readonly attacks?: boolean;
}
