/** CR 723: controlling another player. Their questions go to whoever controls them. */
import type { StaticOf } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { addedZoneOf } from '../added-zones.ts';
import { addMark, removeMark } from '../designations/marks.ts';
import { knows, look } from '../knowledge.ts';
import { endEffects } from '../layers/lasting.ts';
import { DONE, type Option, type Question } from '../question.ts';
import { idsOf } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';

const CONTROLLED = 'controlled by player ';

/** CR 723.1, 723.1a, 723.1b: the effect that was created last wins, and all are used up by this turn. */
export function takeControlOfTurn(game: Rules, player: PlayerId): void {
  const effects = rulesOnPlayer(game, 'controlledNextTurn', player);
  const last = effects.at(-1);
  if (last === undefined) return;
  if (last.frame.controller !== player)
    addMark(game, player, CONTROLLED + (last.frame.controller + 1));
  for (const { rule } of effects) {
    if ((rule.definition as StaticOf<'rule'>).label !== undefined)
      game.state.extraTurns = appended(game.state.extraTurns, player);
  }
  endEffects(game, ({ timestamp }) => effects.some(({ frame }) => frame.since === timestamp));
}

const FOR_COMBAT = 'controlled for this combat';

export function takeControlOfCombat(game: Rules): void {
  const { active } = game.state;
  const effects = rulesOnPlayer(game, 'controlledNextCombat', active);
  const controller = effects.at(-1)?.frame.controller;
  if (controller === undefined) return;
  if (addMark(game, active, CONTROLLED + (controller + 1))) addMark(game, active, FOR_COMBAT);
  endEffects(game, ({ timestamp }) => effects.some(({ frame }) => frame.since === timestamp));
}

export function endControlOfCombat(game: Rules): void {
  const { active } = game.state;
  const { marks } = game.player(active);
  if (!marks.includes(FOR_COMBAT)) return;
  removeMark(
    game,
    active,
    marks.findLast((mark) => mark.startsWith(CONTROLLED))!,
  );
  removeMark(game, active, FOR_COMBAT);
}
export function endControlOfTurn(game: Rules): void {
  const { active } = game.state;
  for (const mark of game.player(active).marks)
    if (mark.startsWith(CONTROLLED) || mark === FOR_COMBAT) removeMark(game, active, mark);
}

/** Who makes the player's choices (CR 723.5, 800.4b). */
export function deciderFor(game: Rules, player: PlayerId): PlayerId {
  const mark = game.player(player).marks.findLast((one) => one.startsWith(CONTROLLED));
  const controller =
    mark === undefined ? player : ((Number(mark.slice(CONTROLLED.length)) - 1) as PlayerId);
  return game.isPlaying(controller) ? controller : player;
}

/** CR 723.4: the controller sees all that the player can, but for cards outside the game. */
export function addressed<Payload>(game: Rules, question: Question<Payload>): Question<Payload> {
  const { player } = question;
  if (game.player(player).marks.length === 0) return question;
  const decider = deciderFor(game, player);
  if (decider === player) return question;
  const seen = game.state.objects.filter(
    (object): object is GameObject =>
      object !== null && addedZoneOf(object) === undefined && knows(player, object),
  );
  look(game, decider, idsOf(seen));
  const isOutside = ({ type, entity }: Option): boolean =>
    type === 'object' && addedZoneOf(game.object(entity as ObjectId)) !== undefined;
  const options = question.options.filter((option) => !isOutside(option));
  return {
    ...question,
    player: decider,
    options: options.length > 0 ? options : [DONE as Option<Payload>],
  };
}
