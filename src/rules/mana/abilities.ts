/** CR 605: mana abilities resolve at once. */
import type { ObjectId } from '../../model/ids.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Activated } from '../abilities/activated.ts';
import { runEffects } from '../effects/load.ts';
import { isHeard, report } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';

export function tapForMana(source: Pick<GameObject, 'id' | 'controller'>): Command {
  return makeCommand(Kind.TapForMana, source.id, source.controller);
}

/** CR 605.3b, 106.12a. Its cost has been paid. */
export function resolveManaAbility(game: Rules, frame: Frame, ability: Activated): void {
  game.added = 0;
  runEffects(game, frame, ability.program.effects);
  if (!ability.cost.tap || game.added === 0 || !isHeard(game, Kind.TapForMana)) return;
  game.produced = game.added;
  const id: ObjectId = frame.source;
  report(game, [tapForMana({ id, controller: frame.controller })]);
  game.produced = 0;
}
