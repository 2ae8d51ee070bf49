/** A card as the builders list it. */
import { CardPool } from '../../cards/index.ts';
import type { CardDefinition, OracleCard, OracleFace } from '../../model/definition/index.ts';
import { manaValueOf, parseManaCost } from '../../model/mana.ts';
import { CARD_TYPES, COLORS } from '../../model/words.ts';
import type { Face } from '../scene.ts';
import type { Shelf } from '../shelf.ts';

export interface PoolCard {
  name: string;
  /** Front first. An unknown card has only its name. */
  faces: Face[];
  manaValue: number;
  count: number;
  isPlayable: boolean;
}

/** Those that can be played. */
export function cardsNamed(names: readonly string[], pool: CardPool): CardDefinition[] {
  return names.flatMap((name) => {
    const found = pool.find(name);
    return found?.supported ? [found.definition] : [];
  });
}

export function manaValueOfCost(cost = ''): number {
  const parsed = cost === '' ? undefined : parseManaCost(cost);
  return parsed ? manaValueOf(parsed) : 0;
}

export function colorsOfText({ colors, mana_cost: cost = '' }: OracleFace): Face['colors'] {
  return COLORS.filter((_, index) => (colors ?? cost).includes('WUBRG'[index]!));
}

/** For a card that was not compiled. */
function drawText(face: OracleFace): Face {
  const { name, type_line: typeLine, oracle_text: text = '', power, toughness } = face;
  return {
    name,
    manaCost: face.mana_cost ?? '',
    colors: colorsOfText(face),
    supertypes: [],
    types: CARD_TYPES.filter((type) => typeLine.toLowerCase().includes(type)),
    subtypes: [],
    keywords: [],
    typeLine,
    text: text.split('\n'),
    corner: power === undefined ? (face.loyalty ?? face.defense ?? null) : `${power}/${toughness}`,
    makes: [],
  };
}

export function poolCard(shelf: Shelf, name: string, count = 1, pool = shelf.pool): PoolCard {
  const found = pool.find(name);
  const text = (CardPool.source(pool, name)?.load() ?? { name, type_line: '' }) as OracleCard;
  const faces = found?.supported
    ? shelf.draw(found.definition)
    : (text.card_faces ?? [text]).map(drawText);
  const manaValue = manaValueOfCost(faces[0]!.manaCost);
  return { name, faces, manaValue, count, isPlayable: found?.supported === true };
}

/** One entry for each name, the cheapest first. */
export function poolCards(
  shelf: Shelf,
  entries: readonly (Pick<CardDefinition, 'name'> & { count?: number })[],
  pool = shelf.pool,
): PoolCard[] {
  const counts = new Map<string, number>();
  for (const { name, count = 1 } of entries) counts.set(name, (counts.get(name) ?? 0) + count);
  return [...counts]
    .map(([name, count]) => poolCard(shelf, name, count, pool))
    .sort((a, b) => a.manaValue - b.manaValue || a.name.localeCompare(b.name));
}
