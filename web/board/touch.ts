/** How the things on the board answer to a click. The board draws; the screen around it decides. */
import { createContext, useContext } from 'react';
import type { Card, EntityView } from '../../src/table/scene.ts';
import type { CombatPlan } from './combat.ts';
import type { Drop } from './drag.tsx';

/** Names a thing in the page, for arrows and for lookups. */
export function spotOf(entity: EntityView): string {
  return 'player' in entity ? `player-${entity.player}` : `object-${entity.object}`;
}

export function entityAt(spot: string | undefined): EntityView | undefined {
  const [, kind, number] = /^(player|object)-(.+)$/.exec(spot ?? '') ?? [];
  if (kind === undefined) return undefined;
  return kind === 'player' ? { player: Number(number) } : { object: Number(number) };
}

export interface Mark {
  /** `lit` can be clicked, `chosen` has been, and `held` waits for a second click elsewhere. */
  look: 'lit' | 'target' | 'chosen' | 'held';
  /** For a screen reader, such as "playable". */
  words: string;
  /** A word that is shown on it. */
  tag?: string;
}

export interface Arrow {
  from: string;
  to: string;
  kind: 'target' | 'attack' | 'block';
  isFaint?: boolean;
}

export interface Touch {
  marks: ReadonlyMap<string, Mark>;
  /** The spots that a payment would use. */
  paying: ReadonlySet<string>;
  /** The attack or the block that is being put together. */
  plan: CombatPlan | null;
  click: (entity: EntityView, card?: Card, how?: { shift: boolean; finger: boolean }) => void;
  /** What dragging this card does, if anything. */
  dragOf?: (
    card: Card,
  ) => { look: 'card' | 'attack' | 'block'; drop: (drop: Drop) => void } | undefined;
  /** Sends every creature of a pile into the attack. */
  enlist?: (cards: readonly Card[]) => void;
  inspect: (card: Card) => void;
  browse: (
    title: string,
    cards: Card[],
    notes: string[],
    place: { seat: number; zone: string },
  ) => void;
}

export const TouchContext = createContext<Touch | null>(null);

export function useTouch(): Touch {
  return useContext(TouchContext)!;
}
