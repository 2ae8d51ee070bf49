/** The rows of what is left in the observer's library. */
import { viewFace } from '../../engine/object-view.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { knows } from '../../rules/knowledge.ts';
import { memoize } from '../../rules/memo.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Printing } from '../../state/characteristics.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { clamp } from './columns.ts';
import { LIBRARY, LIBRARY_ROWS } from './layout.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Sorted by name. */
export type Remaining = readonly { readonly printing: Printing; count: number }[];

const SHARED_ZONES = [Zone.Battlefield, Zone.Exile, Zone.Stack, Zone.Command];

/** A library's list is replaced whenever it changes, and a fresh deal keeps the same cards in it. */
const counted = new WeakMap<readonly ObjectId[], Remaining>();

/** A card of theirs that has left the library unseen still counts, since it could be any of them. */
export function remainingFor(game: Rules, player: PlayerId): Remaining {
  const library = game.zone(Zone.Library, player);
  const unseen: ObjectId[] = [];
  for (const zone of SHARED_ZONES) {
    for (const id of game.zone(zone)) {
      const card = game.object(id);
      if (card.owner === player && !knows(player, card) && !hasFlag(card, Flag.NotCard))
        unseen.push(id);
    }
  }
  if (unseen.length > 0) return count(game, [...library, ...unseen]);
  if (!counted.has(library)) counted.set(library, count(game, library));
  return counted.get(library)!;
}

function count(game: Rules, ids: readonly ObjectId[]): Remaining {
  const byName = new Map<string, Remaining[number]>();
  for (const id of ids) {
    const { printing } = game.object(id);
    const entry = byName.get(printing.front.name);
    if (entry === undefined) byName.set(printing.front.name, { printing, count: 1 });
    else entry.count++;
  }
  return [...byName.keys()].sort().map((name) => byName.get(name)!);
}

const rowOf = memoize((printing: Printing) => {
  const cells = new Int16Array(LIBRARY.width);
  const { manaValue, colors, types } = viewFace('front', printing.front);
  cells[LIBRARY.manaValue] = clamp(manaValue);
  for (const color of colors) cells[LIBRARY.color.of(color)] = 1;
  for (const type of types) cells[LIBRARY.type.of(type)] = 1;
  return cells;
});

/** Returns the number of rows. */
export function writeLibrary(cells: Int16Array, cards: Remaining, vocabulary: Vocabulary): number {
  const rows = Math.min(cards.length, LIBRARY_ROWS);
  for (let row = 0; row < rows; row++) {
    const { printing, count: copies } = cards[row]!;
    const start = row * LIBRARY.width;
    cells.set(rowOf(printing), start);
    cells[start + LIBRARY.card] = vocabulary.numberOf(printing.front.name);
    cells[start + LIBRARY.count] = copies;
  }
  return rows;
}
