/** CR 712.4: a melded permanent is one of its cards. The other waits in no zone, and goes where it goes. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { Entity, ObjectId } from '../../model/ids.ts';
import { serialOf } from '../../model/ids.ts';
import { copyTraits } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE, without } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import type { GameObject } from '../../state/objects.ts';
import { makePrinting } from '../../state/printing.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { act } from '../effects/load.ts';
import { move, putOntoBattlefield } from '../pipeline/commands.ts';
import { place } from '../pipeline/zone-change.ts';
import { STATUSES } from '../references/qualities.ts';
import type { Rules } from '../rules.ts';

const OTHER_CARD = '#melded with ';

/** The card that is part of the permanent, if it is a melded one. */
export function otherCardOf(game: Rules, { memory }: GameObject): GameObject | undefined {
  const mark = memory.marks.find((one) => one.startsWith(OTHER_CARD));
  return mark === undefined
    ? undefined
    : game.find(Number(mark.slice(OTHER_CARD.length)) as ObjectId);
}

/** CR 701.42. Yields the melded permanent, or nothing if these are not the two cards of the pair. */
export function meld(
  game: Rules,
  frame: Frame,
  cards: readonly GameObject[],
  { pair, face }: EffectOf<'meld'>,
): readonly Entity[] {
  const halves = pair.flatMap(
    (name) =>
      cards.find((card) => card.printing.front.name === name && !hasFlag(card, Flag.NotCard)) ?? [],
  );
  if (halves.length < 2) return NONE;
  // CR 903.3b: a permanent that a commander is melded into is the commander.
  if (STATUSES.commander(game, frame, halves[1]!)) halves.reverse();
  const [first, second] = halves as [GameObject, GameObject];

  const combined = copyTraits(makePrinting([face]).front);
  // CR 712.8g.
  combined.manaValue = first.base.manaValue + second.base.manaValue;
  const entry = putOntoBattlefield(first, frame.controller, 'effect');
  entry.placement!.copy = combined;
  entry.placement!.marks = [OTHER_CARD + second.id];

  game.setZone(second.zone, second.owner, without(game.zone(second.zone, second.owner), second.id));
  game.edit(second.id, Aspect.Zones).zone = Zone.Nowhere;
  const melded = act(game, frame, [entry]);
  if (!entry.done) {
    const kept = game.edit(second.id, Aspect.Zones);
    kept.zone = second.zone;
    place(game, kept, 0);
  }
  return melded;
}

/** CR 712.21, 712.21d: the move of the second card, when a melded permanent leaves the battlefield. */
export function moveOfOtherCard(game: Rules, leaving: Command): Command | undefined {
  const permanent = game.object(leaving.subject as ObjectId);
  const other = permanent.memory.marks.length === 0 ? undefined : otherCardOf(game, permanent);
  if (other === undefined) return undefined;
  const command = move(other, leaving.to, leaving.detail);
  command.position = leaving.position;
  command.placement = leaving.placement && { ...leaving.placement, followUps: NONE };
  return command;
}

/** CR 712.21c: with each card that was a melded permanent, the card that arrived right after it. */
export function withOtherCards(game: Rules, cards: readonly GameObject[]): GameObject[] {
  return cards.flatMap((card) => {
    if (card.cameFrom !== Zone.Battlefield) return [card];
    const others = game
      .zone(card.zone, card.owner)
      .filter((id) => serialOf(id) === serialOf(card.id) + 1)
      .map((id) => game.object(id));
    return [
      card,
      ...others.filter((other) => other.cameFrom === Zone.Nowhere && !hasFlag(other, Flag.NotCard)),
    ];
  });
}
