/** The parts of a setup that tie one object to another. */
import { nameKey } from '../cards/index.ts';
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../model/ids.ts';
import { contains } from '../model/definition/walk.ts';
import { Aspect } from '../rules/aspects.ts';
import { defendersFor, joinAttack } from '../rules/combat/combat.ts';
import { addMark } from '../rules/designations/marks.ts';
import { KEEPS_ON_TOP } from '../rules/knowledge.ts';
import type { Rules } from '../rules/rules.ts';
import { StepKind } from '../rules/turn/ruleset.ts';
import { Type } from '../state/characteristics.ts';
import { appended } from '../state/lists.ts';
import { copyMemory } from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import type { Journal } from './by-hand/hands.ts';
import type { Lot } from './cards.ts';
import { seatOf } from './format/scenario.ts';
import { invalid } from './problems.ts';
import type { ScenarioGame } from './scenario-game.ts';

/** CR 607.2a, 610.3. */
export function linkToExiler(
  { game, names }: ScenarioGame,
  { entry, path }: Lot,
  id: ObjectId,
): void {
  if (entry.exiledWith === undefined) return;
  const [source] = names.matching(entry.exiledWith, game.battlefield);
  if (source === undefined) throw invalid(`there is no permanent "${entry.exiledWith}"`, path);
  const card = game.edit(id, Aspect.Zones);
  card.memory = Object.assign(copyMemory(card.memory), { exiledBy: source });
  const { abilities } = game.object(source).base.text;
  if (contains(abilities, (node) => node.effect === 'move' && node.untilSourceLeaves === true)) {
    const banishment = { source, object: id, from: Zone.Battlefield };
    game.state.banished = appended(game.state.banished, banishment);
  }
}

/** For a puzzle in which what could be drawn is of no use, and so must not be left to chance. */
export function keepOnTop(
  game: Rules,
  player: PlayerId,
  name: string | undefined,
  journal: Journal,
): void {
  if (name === undefined) return;
  const path = ['setup', seatOf(player), 'onTop'];
  const names = game.zone(Zone.Library, player).map((id) => game.object(id).base.name);
  const found = names.find((one) => nameKey(one) === nameKey(name));
  if (found === undefined) throw invalid(`there is no "${name}" in that library`, path);
  addMark(game, player, KEEPS_ON_TOP + found);
  journal.assume(`A shuffle leaves ${found} on top of ${seatOf(player)}'s library`, path);
}

/** It was declared before the scenario begins, so nothing is tapped and nothing triggers. */
export function joinCombat(
  { game, names }: ScenarioGame,
  { entry, path }: Lot,
  id: ObjectId,
): void {
  const { attacking } = entry;
  if (!attacking) return;
  const creature = game.find(id);
  const { kind } = game.step;
  if (kind < StepKind.DeclareAttackers || kind > StepKind.EndCombat) {
    throw invalid('a creature attacks only from declareAttackers to endCombat (CR 511.3)', path);
  }
  if (
    creature?.controller !== game.state.active ||
    !(game.traits(creature).types & Type.Creature)
  ) {
    throw invalid("only the active player's creatures attack (CR 508.1a)", path);
  }
  const isMeant = (defender: Entity): boolean =>
    attacking === true ? isPlayer(defender) : names.fits(attacking, defender);
  const defender = defendersFor(game, game.state.active).find(isMeant);
  if (defender === undefined) throw invalid(`${attacking} cannot be attacked (CR 508.1b)`, path);
  joinAttack(game, creature, defender);
}
