/**
 * What a game's modules can tell apart beyond what its cards can. A module is code, so the search
 * takes no shortcut with one that it does not know.
 */
import { commander } from '../../../engine/modules/commander.ts';
import { Hash, type Shapes } from '../../../engine/identity/shapes.ts';
import { serialOf, slotOf } from '../../../model/ids.ts';
import type { CompiledRuleset } from '../../../rules/turn/ruleset.ts';
import { Flag, hasFlag, type GameObject } from '../../../state/objects.ts';
import type { GameState } from '../../../state/state.ts';
import { Zone } from '../../../state/zones.ts';

function commandersIn({ players, objects }: GameState): GameObject[] {
  const slots = players.flatMap((player) => [player.commander, player.partner]);
  return slots.flatMap((slot) => objects[slot] ?? []);
}

/** Whether something may know an object by its handle, and see whatever happens in the game. */
export function seesEverything({ extension }: CompiledRuleset, state: GameState): boolean {
  if (extension === null) return false;
  if (extension.names.some((name) => name !== commander.name)) return true;
  // A commander is known by its printing, unless another card has the same.
  const isDouble = (one: GameObject, other: GameObject | null): boolean =>
    other !== null &&
    other !== one &&
    other.printing.front === one.printing.front &&
    other.owner === one.owner &&
    !hasFlag(other, Flag.NotCard);
  return commandersIn(state).some((one) => state.objects.some((other) => isDouble(one, other)));
}

/** Keeps apart positions that differ in which object has which handle. */
export function keyOfHandles(state: GameState, shapes: Shapes, arrangement: string): string {
  const hash = new Hash();
  for (const object of state.objects) {
    if (object === null) continue;
    hash.feed(serialOf(object.id), slotOf(object.id));
    hash.feedHash(shapes.of(object));
  }
  for (const zone of state.zones) for (const id of zone) hash.feed(slotOf(id));
  for (let index = 0; index < arrangement.length; index++) hash.feed(arrangement.charCodeAt(index));
  return hash.toKey();
}

/** CR 903.9a: the Commander module remembers by its handle a commander that was left where it fell. */
export function keyOfCommanders(state: GameState): string {
  const hasFallen = ({ zone }: GameObject): boolean =>
    zone === Zone.Graveyard || zone === Zone.Exile;
  return commandersIn(state)
    .map((card) => (hasFallen(card) ? serialOf(card.id) : ''))
    .join();
}
