/** Searches every card by its text. Only the cards that are shown are compiled. */
import { CardPool, nameKey } from '../../cards/index.ts';
import type { Face } from '../scene.ts';
import type { Shelf } from '../shelf.ts';
import { colorsOfText, manaValueOfCost, poolCard, type PoolCard } from './entries.ts';

export interface CardQuery {
  /** Each word, or phrase in quotes, must be in the name, the type line or the rules text. */
  words: string;
  /** A card may have only these. With none, it may have any. */
  colors: string[];
  /** A card type in lower case, or nothing. */
  type: string;
  /** `TOP_MANA_VALUE` stands for that or more. */
  manaValue: number | null;
  /** Only cards that the imported data allows in this format, or nothing. */
  format: string;
  /** How many cards are wanted. */
  most: number;
}

export interface CardsFound {
  cards: PoolCard[];
  total: number;
}

const TOP_MANA_VALUE = 6;

interface IndexedCard {
  name: string;
  key: string;
  typeLine: string;
  /** All of its words, in lower case. */
  text: string;
  colors: Face['colors'];
  manaValue: number;
}

const indexes = new WeakMap<CardPool, IndexedCard[]>();

function indexCard(shelf: Shelf, name: string): IndexedCard {
  const card = CardPool.source(shelf.pool, name)!.load();
  const faces =
    'faces' in card
      ? shelf.draw(card)
      : (card.card_faces ?? [card]).map((face) => ({
          typeLine: face.type_line,
          text: [face.oracle_text ?? ''],
          colors: colorsOfText(face),
          manaCost: face.mana_cost,
        }));
  const key = nameKey(name);
  const typeLine = faces.map((face) => face.typeLine.toLowerCase()).join(' ');
  return {
    name,
    key,
    typeLine,
    text: [key, typeLine, ...faces.flatMap(({ text }) => text)].join('\n').toLowerCase(),
    colors: faces.flatMap(({ colors }) => colors),
    manaValue: manaValueOfCost(faces[0]!.manaCost),
  };
}

function indexOf(shelf: Shelf): IndexedCard[] {
  let index = indexes.get(shelf.pool);
  if (index === undefined) {
    index = [...shelf.pool].map((name) => indexCard(shelf, name));
    index.sort((a, b) => (a.key < b.key ? -1 : 1));
    indexes.set(shelf.pool, index);
  }
  return index;
}

/** Cards whose names hold the words come first. */
export function searchCards(shelf: Shelf, query: CardQuery): CardsFound {
  const { colors, type, manaValue, format } = query;
  const phrases = query.words.match(/"[^"]*"?|\S+/g) ?? [];
  const words = phrases.map((phrase) => nameKey(phrase));
  const hasColors = (card: IndexedCard): boolean =>
    card.colors.length === 0
      ? colors.includes('colorless')
      : card.colors.every((color) => colors.includes(color));
  const matches = indexOf(shelf).filter(
    (card) =>
      words.every((word) => card.text.includes(word)) &&
      card.typeLine.includes(type) &&
      (colors.length === 0 || hasColors(card)) &&
      (manaValue === null || Math.min(card.manaValue, TOP_MANA_VALUE) === manaValue) &&
      (format === '' || shelf.listings.get(card.key)?.formats.includes(format) === true),
  );
  const typed = words.join(' ');
  const rankOf = ({ key }: IndexedCard): number => {
    if (key.startsWith(typed)) return 0;
    return words.every((word) => key.includes(word)) ? 1 : 2;
  };
  const ranked = [0, 1, 2].flatMap((rank) => matches.filter((card) => rankOf(card) === rank));
  const cards = ranked.slice(0, query.most).map(({ name }) => poolCard(shelf, name));
  return { cards, total: matches.length };
}
