/** What the rules report of abilities and of prevented damage, for the few cards that ask. */
import type { TriggeredAbility } from '../../model/definition/index.ts';
import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { isHeardByCards, reportAction } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';

/** A mana ability is no object, so only the others are a subject that can be copied. */
export function reportKindOfActivation(
  game: Rules,
  player: PlayerId,
  { definition, mana }: Activated,
  id: ObjectId,
): void {
  if (definition.zone === 'graveyard') reportAction(game, 'activate from graveyard', player, id);
  const source =
    definition.cost.loyalty === undefined
      ? undefined
      : game.recall(game.recall(id)?.announced?.frame.source ?? id);
  if (source && game.traits(source).types & Type.Planeswalker)
    reportAction(game, "activate a planeswalker's loyalty ability", player, id);
  if (!definition.cost.mana?.includes('X')) return;
  reportAction(game, 'activate with x', player, mana === null ? id : player);
}

/** CR 714.2e: the ability has resolved. The subject is its Saga. */
export function reportFinalChapter(
  game: Rules,
  { source }: Frame,
  { events }: TriggeredAbility,
): void {
  const saga = events[0]?.counter === 'lore' ? game.recall(source) : undefined;
  if (saga === undefined) return;
  const { finalChapter } = abilitiesOf(game.traits(saga));
  if (events.some(({ reaches }) => reaches === finalChapter))
    reportAction(game, 'final chapter', saga.controller, source);
}

/** CR 615.13: it is reported once the damage has been dealt, with what prevented it as the source. */
export function notePrevention(game: Rules, damage: Command, amount: number, by: Entity): void {
  if (amount === 0 || !isHeardByCards(game, Kind.KeywordAction)) return;
  const event = makeCommand(Kind.KeywordAction, damage.subject, damage.player, amount, 'prevent');
  event.source = by;
  game.context.batch?.preventions.push(event);
}

/** Whether an ability waits for mana that a land adds without being tapped for it. */
export function isLandManaWatched(game: Rules, source: GameObject | undefined): boolean {
  const { copiesMana, hears } = game.board;
  if (!copiesMana || !(hears & Kind.KeywordAction) || source?.zone !== Zone.Battlefield)
    return false;
  return (game.traits(source).types & Type.Land) !== 0;
}

/** CR 605.1b. */
export function reportLandMana(game: Rules, land: ObjectId, player: PlayerId, types: number): void {
  const adding = game.within('produced', { types, isComplete: true, isColorRead: false });
  reportAction(adding, 'add mana untapped', player, land);
}
