/** Arranges a player's permanents as they would lie on a table. */
import type { Card } from '../../src/table/scene.ts';
import type { Size } from './useSize.ts';

/** Twins that are fanned out, or one permanent with what is attached to it. */
export interface Pile {
  cards: Card[];
  attached: Card[];
}

/** How much of each covered card shows, as a part of a card's height. */
export const FAN = 0.2;
export const TUCK = 0.19;
const GAP = 0.06;
/** In pixels. An attacker steps forward by nearly this much, and must not cover the next row. */
const ROW_GAP = 10;
/** Twins beyond these lie squarely on the pile, whose count tells of them. */
export const MOST_FANNED = 3;
export const SMALLEST = 34;

function hostOf(card: Card, battlefield: readonly Card[]): Card | undefined {
  const { attachedTo } = card;
  if (attachedTo === null || 'player' in attachedTo) return undefined;
  const host = battlefield.find(({ id }) => id === attachedTo.object);
  return host?.attachedTo
    ? (hostOf(
        host,
        battlefield.filter((one) => one !== card),
      ) ?? host)
    : host;
}

/** Lands of a name lie together. Tokens do while nothing tells them apart. */
function likenessOf(card: Card): string {
  const { id, name, types, kind, counters, damage, tapped, sick, corner, text } = card;
  if (types.includes('land') && !types.includes('creature'))
    return JSON.stringify([name, counters]);
  if (kind !== 'token') return String(id);
  return JSON.stringify([name, counters, damage, tapped, sick, corner, text, card.marks]);
}

/** Twins lie apart if `roleOf` tells them apart, as when one attacks and the other does not. */
export function pilesOf(
  battlefield: readonly Card[],
  seat: number,
  roleOf: (card: Card) => string,
): Pile[] {
  const piles: Pile[] = [];
  const open = new Map<string, Pile>();
  for (const card of battlefield) {
    if (card.controller !== seat || hostOf(card, battlefield)) continue;
    const attached = battlefield.filter((other) => hostOf(other, battlefield) === card);
    const likeness = attached.length > 0 ? String(card.id) : likenessOf(card) + roleOf(card);
    const pile = open.get(likeness);
    if (pile !== undefined) pile.cards.push(card);
    else {
      piles.push({ cards: [card], attached });
      open.set(likeness, piles.at(-1)!);
    }
  }
  return piles;
}

export function widthOf({ cards, attached }: Pile): number {
  return 1 + FAN * (Math.min(cards.length, MOST_FANNED) - 1) + (attached.length > 0 ? 0.06 : 0);
}

/** The largest card size, in pixels, at which the piles fit the box in one row or in several. */
function fit(piles: readonly Pile[], { width, height }: Size, largest: number): number {
  for (let size = Math.floor(largest); size > SMALLEST; size -= 2) {
    let [used, across, tallest] = [0, 0, 0];
    for (const pile of piles) {
      const needed = (widthOf(pile) + GAP) * size;
      if (across + needed > width) [used, across, tallest] = [used + tallest + ROW_GAP, 0, 0];
      across += needed;
      tallest = Math.max(tallest, size * (1 + TUCK * pile.attached.length));
    }
    if (used + tallest <= height) return size;
  }
  return SMALLEST;
}

export interface RowSize {
  height: number;
  cardSize: number;
}

/** The front row's possible shares of a side's height, the preferred first. */
const FRONT_SHARES = [0.6, 0.66, 0.52, 0.72, 0.44, 0.78, 0.36, 0.82];
/** In pixels, as in the style sheet. */
const FRONT_MARGINS = 14;
const LARGEST_IN_FRONT = 150;
const LARGEST_BEHIND = 110;

/** Shares the height between the rows, so that neither's cards are much too small. */
export function fitRows(front: Pile[], back: Pile[], { width, height }: Size): [RowSize, RowSize] {
  const room = Math.max(0, height - FRONT_MARGINS);
  const rowOf = (piles: Pile[], share: number, largest: number): RowSize => ({
    height: room * share,
    cardSize: fit(piles, { width, height: room * share }, largest),
  });
  const isAttack = front.some(({ cards }) => cards[0]!.attacking !== null);
  const wantedRatio = isAttack ? 2.4 : 1.6;
  const meritOf = ([fighters, others]: [RowSize, RowSize]): number =>
    Math.min(fighters.cardSize, others.cardSize * wantedRatio);
  return FRONT_SHARES.map((share): [RowSize, RowSize] => [
    rowOf(front, share, LARGEST_IN_FRONT),
    rowOf(back, 1 - share, LARGEST_BEHIND),
  ]).reduce((best, rows) => {
    // A row that is still empty keeps its room, so that its first card moves no others.
    const isGain = front.length > 0 && back.length > 0 && meritOf(rows) > meritOf(best) * 1.08;
    return isGain ? rows : best;
  });
}

/** Blockers change places among themselves to face their attackers, so that no arrows cross. */
export function facingAttackers(piles: readonly Pile[], battlefield: readonly Card[]): Pile[] {
  const placeOf = ({ cards }: Pile): number =>
    battlefield.findIndex(({ id }) => id === cards[0]!.blocking);
  const blockers = piles.filter((pile) => placeOf(pile) >= 0);
  blockers.sort((one, other) => placeOf(one) - placeOf(other));
  return piles.map((pile) => (placeOf(pile) < 0 ? pile : blockers.shift()!));
}
