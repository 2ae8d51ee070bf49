/** CR 608: resolves the top object of the stack. */
import type { ActivatedAbility, Effect, TriggeredAbility } from '../../model/definition/index.ts';
import { bound, ownerOf, SELF, YOU } from '../../model/definition/shorthand.ts';
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { boundEntities, copyFrame, makeFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, ENCHANT_REF } from '../abilities/ability-set.ts';
import { loadActivated, type Activated } from '../abilities/activated.ts';
import { copyContext } from '../context.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { endBestowal } from '../faces.ts';
import { isMutating, mutate } from '../keywords/mutate.ts';
import { move, putOntoBattlefield } from '../pipeline/commands.ts';
import { note, perform, reportAction } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger, type Trigger } from '../triggers/load.ts';
import { reportFinalChapter } from '../triggers/reports.ts';
import { noteUse } from '../uses.ts';
import { loadProgram, programOf } from './program.ts';
import { recheckTargets, reportTargets } from './targets.ts';

export function resolveTop(outer: Rules): void {
  const object = outer.object(outer.stack.at(-1)!);
  const frame = copyFrame(object.announced!.frame);
  const definition = object.announced!.ability;
  const ability = definition && loadAbility(definition);
  const key = ability?.program.countsResolutions ? `${ability.key} resolved` : '';
  const copies: ObjectId[] = [];
  const context = copyContext(outer.context);
  context.resolution = { controller: object.controller, key, copies, ability: definition };
  const game = outer.inContext(context);
  if (ability === null) resolveSpell(game, object, frame);
  else resolveAbility(game, object, frame, ability);
  // CR 707.10c: a copy has its targets only once any new ones have been chosen.
  for (const id of copies) {
    const copy = game.find(id);
    if (copy !== undefined) reportTargets(outer, copy);
  }
}

function loadAbility(definition: ActivatedAbility | TriggeredAbility): Activated | Trigger {
  return definition.ability === 'triggered' ? loadTrigger(definition) : loadActivated(definition);
}

function resolveSpell(game: Rules, spell: GameObject, frame: Frame): void {
  const program = programOf(spell);
  const pieces = [{ program, frame }];
  for (const { text, frame: own } of spell.announced!.spliced ?? NONE)
    pieces.push({ program: loadProgram(text), frame: copyFrame(own) });
  let left: number | null = null;
  for (const piece of pieces) {
    const legal = recheckTargets(game, piece.frame, piece.program);
    if (legal !== null) left = (left ?? 0) + legal;
  }
  // CR 702.103e.
  const isUnbestowed = left === 0 && hasFlag(spell, Flag.Bestowed);
  // CR 702.140b.
  const resolves = left !== 0 || isUnbestowed || isMutating(spell);
  if (resolves) {
    note(game, 'resolve', spell.id, spell.controller);
    if (left !== 0 && isMutating(spell))
      mutate(game, spell, boundEntities(frame, program.targets[0]!.ref)[0] as ObjectId);
    else if (spell.base.types & Type.Permanent)
      enter(game, isUnbestowed ? endBestowal(game, spell) : spell, frame);
    else for (const piece of pieces) runEffects(game, piece.frame, piece.program.effects);
  }
  // CR 608.2b, 608.2n, 608.3b, 608.3e.
  const remains = game.find(spell.id);
  if (remains === undefined) return;
  if (
    resolves &&
    remains.printing.layout === 'adventure' &&
    remains.base !== remains.printing.front
  ) {
    const own = makeFrame(spell.id, spell.controller);
    runEffects(
      game,
      own,
      loadEffects(remains.base.subtypes.includes('Omen') ? AFTER_OMEN : AFTER_ADVENTURE),
    );
  } else {
    perform(game, [move(remains, Zone.Graveyard, resolves ? 'resolve' : 'fail')]);
  }
}

/** CR 715.3d. */
const AFTER_ADVENTURE: Effect[] = [
  { effect: 'move', what: SELF, to: 'exile', mark: 'adventure', as: 0 },
  {
    effect: 'apply',
    statics: [{ static: 'permit', player: YOU, what: bound(0), verb: 'play', front: true }],
    until: 'forever',
  },
];

/** CR 720.3d. */
const AFTER_OMEN: Effect[] = [
  { effect: 'move', what: SELF, to: 'library' },
  { effect: 'shuffle', player: ownerOf(SELF) },
];

/** CR 608.3a, 608.3c. */
function enter(game: Rules, spell: GameObject, frame: Frame): void {
  const entry = putOntoBattlefield(spell, spell.controller, 'resolve');
  if (abilitiesOf(spell.base).enchant !== null) {
    entry.placement!.attachTo = boundEntities(frame, ENCHANT_REF)[0] ?? NO_OBJECT;
  }
  perform(game, [entry]);
}

function resolveAbility(
  game: Rules,
  object: GameObject,
  frame: Frame,
  ability: Activated | Trigger,
): void {
  const { program } = ability;
  // CR 608.2a.
  const holds = !('intervening' in ability) || (ability.intervening?.(game, frame) ?? true);
  if (
    holds &&
    (recheckTargets(game, frame, program) !== 0 || 'resolvesAnyway' in ability.definition)
  ) {
    note(game, 'resolve', object.id, object.controller);
    if (program.countsResolutions) noteUse(game, frame.source, game.context.resolution!.key);
    runEffects(game, frame, program.effects);
    if ('intervening' in ability) reportFinalChapter(game, frame, ability.definition);
    // CR 702.122e.
    if (ability.definition.label === 'crew' && game.find(frame.source))
      reportAction(game, 'crewed', object.controller, frame.source);
  } else {
    const is = holds ? 'targetsFail' : 'conditionFails';
    game.observer?.rule?.(game, { is, ability: ability.definition, frame });
  }
  if (game.find(object.id) !== undefined) removeObject(game, object);
}
