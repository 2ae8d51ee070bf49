import type { OracleCard } from '../../model/definition/index.ts';
import { nameKey } from '../names.ts';

export interface Printing {
  card: OracleCard;
  /** A joke or playtest card, which can share its name with a real one. */
  funny: boolean;
}

const NON_CARD_LAYOUTS = new Set(['token', 'double_faced_token', 'emblem', 'art_series']);

/** Tokens, emblems and art cards: card files list them, but no deck holds them. */
export function isNonCard(layout: unknown, typeLine: unknown): boolean {
  if (typeof layout === 'string' && NON_CARD_LAYOUTS.has(layout)) return true;
  return typeof typeLine === 'string' && /^(Token\b|Emblem\b|Card$|Card \/\/)/.test(typeLine);
}

/** One card for each name: its first ordinary printing, or else its first of any kind. */
export function mergePrintings(printings: readonly Printing[]): OracleCard[] {
  const chosen = new Map<string, { card: OracleCard; ordinary: boolean }>();
  for (const printing of printings) {
    const reversible = printing.card.layout === 'reversible_card';
    const card = reversible ? withoutRepeatedFaces(printing.card) : printing.card;
    const ordinary = !reversible && !printing.funny;
    const key = nameKey(card.name);
    const earlier = chosen.get(key);
    if (!earlier || (ordinary && !earlier.ordinary)) chosen.set(key, { card, ordinary });
  }
  return [...chosen.values()].map(({ card }) => card);
}

/** A reversible printing shows one card on both sides, and is named "A // A". */
function withoutRepeatedFaces(card: OracleCard): OracleCard {
  const faces = [...new Map(card.card_faces?.map((face) => [face.name, face])).values()];
  if (faces.length === 0) return card;
  if (faces.length === 1) return { ...faces[0]!, layout: 'normal' };
  return { ...card, name: faces.map((face) => face.name).join(' // '), card_faces: faces };
}
