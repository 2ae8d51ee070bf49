import type { PlayerId } from '../model/ids.ts';
import { isOneOf, ZONES } from '../model/words.ts';
import type { Command } from '../state/command.ts';
import { makePlacement } from '../state/command.ts';
import { NONE } from '../state/lists.ts';
import { copyObject, type GameObject, type ObjectDraft } from '../state/objects.ts';
import { copyMemory, Flag, NO_MEMORY } from '../state/objects.ts';
import { parseZone, Zone, zoneName } from '../state/zones.ts';
import { redirect } from './pipeline/commands.ts';
import type { Rules } from './rules.ts';

/**
 * The zones that a ruleset adds. Their cards are kept in the command zone, where no card looks, with
 * a note of the zone that they are in. So a game without such zones pays nothing for them.
 */

const NOTE = '#zone ';

/** CR 400.11a: where the cards outside the game wait. Only their owner sees them. */
export const SIDEBOARD = 'sideboard';

export function addedZoneOf({ zone, memory }: GameObject): string | undefined {
  return zone === Zone.Command
    ? memory.marks.find((mark) => mark.startsWith(NOTE))?.slice(NOTE.length)
    : undefined;
}

/** The name of any zone that an object is in. */
export function zoneNameOf(object: GameObject): string | null {
  return addedZoneOf(object) ?? zoneName(object.zone);
}

/** The top card is last. */
export function cardsInAddedZone(game: Rules, name: string, owner?: PlayerId): GameObject[] {
  const cards = game.zone(Zone.Command).map((id) => game.object(id));
  return cards.filter(
    (card) => addedZoneOf(card) === name && (owner === undefined || card.owner === owner),
  );
}

/** Sends a move to a zone by its name. */
export function aimAt(command: Command, name: string): void {
  const isBuiltIn = isOneOf(ZONES, name);
  redirect(command, isBuiltIn ? parseZone(name) : Zone.Command);
  (command.placement ??= makePlacement(command.player)).marks = isBuiltIn ? NONE : [NOTE + name];
}

export function destinationOf({ to, placement }: Command): string | null {
  const note =
    to === Zone.Command ? placement?.marks.find((mark) => mark.startsWith(NOTE)) : undefined;
  return note?.slice(NOTE.length) ?? zoneName(to);
}

export function enterAddedZone(game: Rules, card: ObjectDraft, marks: readonly string[]): void {
  card.memory = Object.assign(copyMemory(NO_MEMORY), { marks });
  const visibleTo = game.ruleset.definition.zones[addedZoneOf(card) ?? 'command']!.visibleTo;
  if (visibleTo === 'everyone') return;
  card.flags |= Flag.Concealed;
  card.knownBy = visibleTo === 'owner' ? 1 << card.owner : 0;
}

export function setAside(card: GameObject): GameObject {
  const aside = copyObject(card);
  aside.memory = Object.assign(copyMemory(NO_MEMORY), { marks: [NOTE + SIDEBOARD] });
  aside.flags |= Flag.Concealed;
  aside.knownBy = 1 << card.owner;
  return aside;
}

/** A companion that was revealed is shown there too. */
export function isInCommandZone(card: GameObject): boolean {
  return addedZoneOf(card) === undefined || card.memory.marks.includes('companion');
}
