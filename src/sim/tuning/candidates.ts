/** Which of the offered cards a search may put into a deck, and how many of each. */
import { nameKey } from '../../cards/names.ts';
import { colorIdentity } from '../../model/definition/identity.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { commandersIn } from '../../model/definition/outside.ts';
import { parseManaCost } from '../../model/mana.ts';
import type { DeckRules } from '../../model/ruleset.ts';
import { colorsMadeBy, isLand } from '../mana/sources.ts';
import type { DeckList } from '../match.ts';
import { mainDeckOf } from '../matches/sideboarding.ts';

export interface Candidates {
  /** An entry for each copy. */
  readonly cards: DeckList;
  readonly leftOut: readonly { name: string; reason: string }[];
}

const MOST_NEW_BASICS = 8;
/** CR 100.2a. */
const CONSTRUCTED = { size: 60, copies: 4 };

function copiesIn(cards: DeckList, card: CardDefinition): number {
  return cards.filter(({ name }) => name === card.name).length;
}

function isUnlimited({ faces: [front] }: CardDefinition): boolean {
  return (
    front.supertypes.includes('basic') ||
    front.abilities.some(({ ability }) => ability === 'anyNumberInDeck')
  );
}

/** Without rules for decks, a list that looks like a constructed deck stays one. */
function copyLimit(deck: DeckList, rules: DeckRules | undefined): number {
  if (rules) return rules.copies ?? Infinity;
  const isConstructed =
    deck.length >= CONSTRUCTED.size &&
    deck.every((card) => isUnlimited(card) || copiesIn(deck, card) <= CONSTRUCTED.copies);
  return isConstructed ? CONSTRUCTED.copies : Infinity;
}

/** The deck's own basic lands, and those of its spells' colours that it has none of. */
function basicsFor(deck: DeckList, basics: DeckList): DeckList {
  const own = [...new Set(deck)].filter(({ faces }) => faces[0].supertypes.includes('basic'));
  const had = own.reduce((mask, card) => mask | colorsMadeBy(card, deck), 0);
  const pips = deck.flatMap(({ faces }) => parseManaCost(faces[0].manaCost ?? '')?.pips ?? []);
  const isLacking = (basic: CardDefinition): boolean =>
    pips.some((pip) => (pip & had) === 0 && (pip & colorsMadeBy(basic, deck)) !== 0);
  return [...own, ...basics.filter(isLacking)];
}

/** `basics` has a basic land of each colour. Those that suit the deck are always on offer. */
export function candidatesFor(
  list: DeckList,
  offered: DeckList,
  basics: DeckList,
  rules?: DeckRules,
): Candidates {
  const deck = mainDeckOf(list);
  const lands = basicsFor(deck, basics);
  const made = [...deck, ...lands].reduce((mask, card) => mask | colorsMadeBy(card, deck), 0);
  const identity = rules?.commander ? commandersIn(deck, 1).flatMap(colorIdentity) : undefined;
  const limit = copyLimit(deck, rules);
  const banned = rules?.banned.map(nameKey) ?? [];
  const isCastable = ({ manaCost = '' }: CardDefinition['faces'][number]): boolean =>
    parseManaCost(manaCost)?.pips.every((pip) => (pip & made) !== 0) ?? true;
  const reasonAgainst = (card: CardDefinition): string | undefined => {
    if (banned.includes(nameKey(card.name))) return 'banned';
    if (identity && colorIdentity(card).some((color) => !identity.includes(color))) {
      return "outside the commander's colour identity";
    }
    if (!isLand(card) && !isCastable(card.faces[0])) return 'the deck cannot make its colours';
    const isFull = !isUnlimited(card) && copiesIn(deck, card) >= limit;
    return isFull ? 'the deck has as many as it may' : undefined;
  };

  const cards: CardDefinition[] = [];
  const leftOut: { name: string; reason: string }[] = [];
  for (const card of new Set(offered)) {
    const reason = reasonAgainst(card);
    const room = isUnlimited(card) ? Infinity : limit - copiesIn(deck, card);
    if (reason !== undefined) leftOut.push({ name: card.name, reason });
    else cards.push(...offered.filter((one) => one === card).slice(0, room));
  }
  for (const card of lands) cards.push(...new Array<CardDefinition>(MOST_NEW_BASICS).fill(card));
  return { cards, leftOut };
}
