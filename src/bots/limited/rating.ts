/** What a card offers a limited deck, judged from its definition alone. */
import type { Ability, CardDefinition, CardFace } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { parseManaCost } from '../../model/mana.ts';
import { setOfSubtype } from '../../model/subtypes.ts';
import type { ObjectView } from '../../model/view.ts';
import { paidValue } from '../heuristic/play/plays.ts';
import { isCreature, isLand, type BotBoard } from '../heuristic/reading/board.ts';
import { viewOfFace } from '../heuristic/reading/faces.ts';
import { manaOf, priceOf } from '../heuristic/reading/mana.ts';
import { profileOf } from '../heuristic/reading/profile.ts';
import { ValueScope, sum } from '../heuristic/reading/scope.ts';
import { isLandSearch, manaMadeBy } from '../heuristic/reading/signs.ts';
import { SPARRING_LANDS, sparringBoards, type SparringMoment } from './sparring.ts';

export interface RatedCard {
  readonly card: CardDefinition;
  /** About 0 for a card that just makes a deck, and 3 for the best. */
  readonly rating: number;
  readonly manaValue: number;
  readonly pips: readonly number[];
  readonly isCreature: boolean;
  readonly isLand: boolean;
  /** The colours of mana that it makes or fetches, as a mask. */
  readonly produces: number;
  /** It is a land with an ability that does more than make mana. */
  readonly isUtilityLand: boolean;
  /** `all` for a changeling. */
  readonly creatureTypes: readonly string[] | 'all';
  /** The creature types that its abilities ask for. */
  readonly wants: readonly string[];
}

const TWO_WAYS = 0.3;
const MOST_VALUE = 16;
/** What a card loses by being of use only in an opponent's turn. */
const WAITING = 0.5;
/** The share of its value that a creature keeps if it does not stay. */
const FLEETING = 0.4;
/** The mana that creatures are expected to pay for a spell with convoke. */
const CONVOKED = 0.3;

/** Its size and its cost as its own static abilities make them. */
function asPlayed(scope: ValueScope, card: ObjectView): ObjectView {
  const played = { ...card };
  for (const { rule, while: condition } of profileOf(card).statics) {
    if (!('what' in rule) || rule.what?.select !== 'self' || !scope.holds(condition)) continue;
    if (rule.static === 'cost') played.manaValue += scope.amount(rule.amount);
    for (const change of rule.static === 'modify' ? rule.changes : []) {
      if (change.change !== 'base' && change.change !== 'boost') continue;
      for (const size of ['power', 'toughness'] as const) {
        const amount = change[size];
        if (amount === undefined) continue;
        played[size] += scope.amount(amount) - (change.change === 'base' ? card[size] : 0);
      }
    }
  }
  return played;
}

/**
 * A cost as a deck of two colours pays it. With {2/B}{2/G}{2/U} it wants two of the three colours,
 * which is one of each two, and pays 4.
 */
function usualCost(symbols = ''): { pips: number[]; saving: number } {
  const { pips = [], flexible = [] } = parseManaCost(symbols) ?? {};
  const colors = flexible.filter(({ or }) => or === 'generic').map(({ types }) => types);
  if (new Set(colors).size < 3) return { pips: [...pips, ...colors], saving: colors.length };
  const all = colors.reduce((mask, color) => mask | color, 0);
  return { pips: [...pips, ...colors.map((color) => all & ~color)], saving: 2 };
}

function ratingOn(board: BotBoard): number {
  const card = board.self.hand[0]!;
  const { total, xs } = priceOf(card.manaCost);
  const played = asPlayed(ValueScope.casting(board, card), card);
  const scope = ValueScope.casting(board, card);
  scope.x = xs > 0 ? Math.max(1, Math.floor((SPARRING_LANDS - total) / xs)) : 0;
  const value = Math.min(MOST_VALUE, Math.max(0, paidValue(scope, played)));
  const share = card.keywords.includes('convoke') ? 1 - CONVOKED : 1;
  const mana = share * played.manaValue - usualCost(card.manaCost).saving + xs * scope.x;
  const { removes, pumps, locks, leavesSoon } = profileOf(card);
  if (isCreature(card)) return 0.45 * ((leavesSoon ? FLEETING : 1) * value - 1.8 - 1.2 * mana);
  if (pumps) return -0.4 - 0.2 * mana;
  return 0.45 * (value - (removes || locks ? 1.5 : 3) - 0.8 * mana);
}

/** An instant is cast in the bot's main phase or during an attack on it, whichever is better. */
function ratingOf(card: CardFace): number {
  const isHeld = card.types.includes('instant') || card.types.includes('sorcery');
  const meanAt = (moment: SparringMoment): number => {
    const ratings = sparringBoards(card, moment).map(ratingOn);
    const mean = sum(ratings) / ratings.length;
    // A spell can be held until it is good, and a permanent is cast when there is mana for it.
    return isHeld ? (mean + Math.max(...ratings)) / 2 : mean;
  };
  const calm = meanAt('main1');
  if (!card.types.includes('instant')) return calm;
  return Math.max(calm, meanAt('declareAttackers') - WAITING);
}

/** A card that can be cast in two ways is as good as the better one, and a little more for the choice. */
function ratingOfCard({ faces, layout }: CardDefinition): number {
  const castable = faces.filter(
    ({ manaCost }, index) => index === 0 || (manaCost !== undefined && layout !== 'transform'),
  );
  return Math.max(...castable.map(ratingOf)) + (castable.length > 1 ? TWO_WAYS : 0);
}

function doesMoreThanMana(ability: Ability): boolean {
  if (ability.ability !== 'activated' || ability.zone !== undefined) return false;
  return manaMadeBy(ability.effects) === 0 && !isLandSearch(ability.effects[0]);
}

function wantedTypes({ faces }: CardDefinition): string[] {
  const wanted = new Set<string>();
  walk(faces, ({ test, subtype }) => {
    if (test === 'subtype' && setOfSubtype(subtype as string) === 'creature') {
      wanted.add(subtype as string);
    }
  });
  return [...wanted];
}

const ratedCards = new WeakMap<CardDefinition, RatedCard>();

export function rateCard(card: CardDefinition): RatedCard {
  let rated = ratedCards.get(card);
  if (rated === undefined) {
    const view = viewOfFace(card.faces[0]);
    const { pips, saving } = usualCost(view.manaCost);
    rated = {
      card,
      rating: isLand(view) ? 0 : ratingOfCard(card),
      manaValue: view.manaValue - saving,
      pips,
      isCreature: isCreature(view),
      isLand: isLand(view),
      produces: manaOf(view),
      isUtilityLand: isLand(view) && view.abilities.some(doesMoreThanMana),
      creatureTypes: view.allCreatureTypes ? 'all' : view.subtypes,
      wants: wantedTypes(card),
    };
    ratedCards.set(card, rated);
  }
  return rated;
}
