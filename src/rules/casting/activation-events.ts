/** What cards can see of an activation (CR 602.2i). */
import { contains } from '../../model/definition/walk.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Activated } from '../abilities/activated.ts';
import type { Receipt } from '../payment/pay.ts';
import { isHeardByCards, reportAction } from '../pipeline/perform.ts';
import { existing } from '../references/subjects.ts';
import { Rules } from '../rules.ts';
import { targetsIn } from '../stack/targets.ts';
import { reportKindOfActivation } from '../triggers/reports.ts';

/** CR 605.3b: a mana ability becomes activated too, though it does not use the stack. */
export function reportActivation(
  game: Rules,
  player: PlayerId,
  ability: Activated,
  id: ObjectId,
): void {
  if (!isHeardByCards(game, Kind.KeywordAction)) return;
  const { label, mana, cost } = ability;
  reportKindOfActivation(game, player, ability, id);
  reportAction(
    game,
    `activate ${label ?? (cost.loyalty === null ? 'ability' : 'loyalty')}`,
    player,
    id,
  );
  // CR 702.49d: it is a variant of ninjutsu.
  if (label === 'commander ninjutsu') reportAction(game, 'activate ninjutsu', player, id);
  if (mana === null) reportAction(game, 'activate nonmana', player, id);
}

/** An event that keeps its subject as it is now, for effects that ask later in the turn. */
function activationEvent(
  game: Rules,
  role: 'source' | 'own source' | 'target',
  player: PlayerId,
  subject: GameObject,
): Command {
  const event = makeCommand(Kind.KeywordAction, subject.id, player, 0, `activate with ${role}`);
  event.after = game.freeze(subject);
  return event;
}

/** Some abilities can be activated by a player who does not control their source (CR 602.2). */
export function sourceEvents(game: Rules, player: PlayerId, source: GameObject): Command[] {
  const event = activationEvent(game, 'source', player, source);
  if (source.controller !== player) return [event];
  return [event, activationEvent(game, 'own source', player, source)];
}

/** Its source and its targets, as they are before its cost is paid. */
export function detailsOfActivation(
  game: Rules,
  frame: Frame,
  source: GameObject,
  { special, program }: Activated,
): readonly Command[] {
  if (special || !(game.state.remembers & Kind.KeywordAction)) return NONE;
  const targets = existing(game, frame, targetsIn(frame, program));
  return [
    ...sourceEvents(game, frame.controller, source),
    ...targets.map((target) => activationEvent(game, 'target', frame.controller, target)),
  ];
}

/** What an ability on the stack was paid for with. Mana abilities have costs of their own. */
export function reportPayment(
  game: Rules,
  player: PlayerId,
  ability: ObjectId,
  { costs, taken, allLife }: Receipt,
): void {
  if (!isHeardByCards(game, Kind.KeywordAction)) return;
  const sacrifices = costs.some(({ definition }) =>
    contains(definition.actions, ({ effect }) => effect === 'sacrifice'),
  );
  if (sacrifices && taken.length > 0) reportAction(game, 'activate by sacrifice', player, ability);
  if (allLife > 0) reportAction(game, 'activate for life', player, ability, allLife);
}
