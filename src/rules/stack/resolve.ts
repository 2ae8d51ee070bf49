/** CR 608: resolves the top object of the stack. */
import { NO_OBJECT } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { boundEntities, copyFrame, type Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { ENCHANT_REF, abilitiesOf } from '../abilities/ability-set.ts';
import { loadActivated } from '../abilities/activated.ts';
import { runEffects } from '../effects/load.ts';
import { move, putOntoBattlefield } from '../pipeline/commands.ts';
import { note, perform } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger } from '../triggers/load.ts';
import { noteUse } from '../uses.ts';
import { programOf } from './program.ts';
import { recheckTargets, reportTargets } from './targets.ts';

export function resolveTop(game: Rules): void {
  const object = game.object(game.stack.at(-1)!);
  const frame = copyFrame(object.announced!.frame);
  if (object.announced!.ability === null) resolveSpell(game, object, frame);
  else resolveAbility(game, object, frame);
  if (game.copies.length === 0) return;
  // CR 707.10c: a copy has its targets only once any new ones have been chosen.
  for (const id of game.copies.splice(0)) {
    const copy = game.find(id);
    if (copy !== undefined) reportTargets(game, copy);
  }
}

function resolveSpell(game: Rules, spell: GameObject, frame: Frame): void {
  const program = programOf(spell);
  const resolves = recheckTargets(game, frame, program);
  if (resolves) {
    note(game, 'resolve', spell.id, spell.controller);
    if (spell.base.types & Type.Permanent) enter(game, spell, frame);
    else runEffects(game, frame, program.effects);
  }
  // CR 608.2b, 608.2n, 608.3b, 608.3e.
  const left = game.find(spell.id);
  if (left !== undefined)
    perform(game, [move(left, Zone.Graveyard, resolves ? 'resolve' : 'fail')]);
}

/** CR 608.3a, 608.3c. */
function enter(game: Rules, spell: GameObject, frame: Frame): void {
  const entry = putOntoBattlefield(spell, spell.controller, 'resolve');
  if (abilitiesOf(spell.base).enchant !== null) {
    entry.placement!.attachTo = boundEntities(frame, ENCHANT_REF)[0] ?? NO_OBJECT;
  }
  perform(game, [entry]);
}

function resolveAbility(game: Rules, object: GameObject, frame: Frame): void {
  const definition = object.announced!.ability!;
  const ability =
    definition.ability === 'triggered' ? loadTrigger(definition) : loadActivated(definition);
  const { program } = ability;
  // CR 608.2a.
  const holds = !('intervening' in ability) || (ability.intervening?.(game, frame) ?? true);
  if (holds && recheckTargets(game, frame, program)) {
    note(game, 'resolve', object.id, object.controller);
    if (program.countsResolutions) {
      game.resolving = `${ability.key} resolved`;
      noteUse(game, frame.source, game.resolving);
    }
    runEffects(game, frame, program.effects);
  }
  if (game.find(object.id) !== undefined) removeObject(game, object);
}
