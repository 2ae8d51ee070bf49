/** CR 115: choosing, checking and changing targets. */
import type { Target } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { shareColor, shareCreatureType } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { bind, boundEntities, copyFrame, type Frame } from '../../state/frame.ts';
import { NONE, collect } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOne, chooseSeries, chooseSome, type Prompt } from '../choices.ts';
import { canBeTargeted } from '../keywords/protection.ts';
import { isHeard, report } from '../pipeline/perform.ts';
import { loadCount, type Measure } from '../references/amounts.ts';
import { Domain } from '../references/domain.ts';
import type { Matcher } from '../references/filters.ts';
import type { Rules } from '../rules.ts';
import { programOf, type Program } from './program.ts';

export interface LoadedTarget {
  readonly ref: number;
  readonly mode: number | undefined;
  readonly group: Target['group'];
  readonly matcher: Matcher;
  readonly domain: Domain;
  readonly least: Measure;
  readonly most: Measure;
  /** One pick can rule out others, so a count of the candidates does not settle anything. */
  readonly entangled: boolean;
}

export function loadTarget(target: Target, index: number, all: readonly Target[]): LoadedTarget {
  const domain = new Domain(target.filter);
  const readByLater = contains(all.slice(index + 1), ({ select, ref }) => {
    return select === 'bound' && ref === target.ref;
  });
  return {
    ref: target.ref,
    mode: target.mode,
    group: target.group,
    matcher: domain.matcher,
    domain,
    least: loadCount(target.min),
    most: target.max === undefined ? () => Infinity : loadCount(target.max),
    entangled: readByLater || target.group !== undefined,
  };
}

/** `self` is the copy whose targets are being changed, which cannot target itself (CR 115.5). */
function candidatesFor(game: Rules, frame: Frame, target: LoadedTarget, self?: ObjectId): Entity[] {
  return targetable(game, frame, target.domain.list(game, frame), self);
}

/** The first few that fit are nearly always targetable, so the rest are seldom looked at. */
function hasCandidates(game: Rules, frame: Frame, target: LoadedTarget, count: number): boolean {
  const first = target.domain.list(game, frame, count);
  if (first.length < count) return false;
  const enough = (entities: readonly Entity[]): boolean => entities.length >= count;
  return enough(targetable(game, frame, first)) || enough(candidatesFor(game, frame, target));
}

function targetable(game: Rules, frame: Frame, entities: Entity[], self?: ObjectId): Entity[] {
  const source = game.recall(frame.source);
  const isBeingCast = source?.zone === Zone.Stack && source.announced === null;
  const itself = isBeingCast ? source.id : self;
  return entities.filter(
    (entity) => entity !== itself && canBeTargeted(game, entity, frame.controller, source),
  );
}

function fitsGroup(game: Rules, target: LoadedTarget, picked: readonly Entity[]): boolean {
  if (target.group === undefined || picked.length < 2) return true;
  const objects = picked.flatMap((id) => game.recall(id as ObjectId) ?? []);
  if (target.group !== 'differentControllers') {
    const share = target.group === 'sharedColor' ? shareColor : shareCreatureType;
    return share(objects.map((object) => game.traits(object)));
  }
  return new Set(objects.map(({ controller }) => controller)).size === objects.length;
}

/** Whether the first of `targets` can be finished from `picked`, and then all of the others. */
function canFinish(
  game: Rules,
  frame: Frame,
  targets: readonly LoadedTarget[],
  picked: readonly Entity[],
): boolean {
  const target = targets[0];
  if (target === undefined) return true;
  if (!fitsGroup(game, target, picked)) return false;
  const missing = target.least(game, frame) - picked.length;
  if (missing > 0 && target.entangled) {
    return candidatesFor(game, frame, target).some(
      (next) => !picked.includes(next) && canFinish(game, frame, targets, [...picked, next]),
    );
  }
  if (missing > 0 && !hasCandidates(game, frame, target, missing)) return false;
  if (targets.length === 1) return true;
  const trial = copyFrame(frame);
  bind(trial, target.ref, picked);
  return canFinish(game, trial, targets.slice(1), NONE);
}

/** Whether the targets of one mode, or those outside any mode, can all be chosen. */
export function hasTargets(
  game: Rules,
  frame: Frame,
  program: Program,
  mode: number | undefined,
): boolean {
  const { targets } = program;
  const needed = program.modal === null ? targets : targets.filter((one) => one.mode === mode);
  return canFinish(game, frame, needed, NONE);
}

function activeTargets(frame: Frame, program: Program): readonly LoadedTarget[] {
  if (program.modal === null) return program.targets;
  return program.targets.filter(({ mode }) => mode === undefined || frame.modes.includes(mode));
}

function promptFor(frame: Frame, program: Program, ref: number, reason: string): Prompt {
  const { effects } = program.definition;
  return { player: frame.controller, reason, source: frame.source, effects, ref };
}

/** CR 601.2c. */
export function chooseTargets(game: Rules, frame: Frame, program: Program): void {
  const targets = activeTargets(frame, program);
  targets.forEach((target, index) => {
    const prompt = promptFor(frame, program, target.ref, 'target');
    const candidates = candidatesFor(game, frame, target);
    const least = target.least(game, frame);
    const most = target.most(game, frame);
    const offer = (picked: readonly Entity[]): Entity[] =>
      candidates.filter(
        (next) =>
          !picked.includes(next) && canFinish(game, frame, targets.slice(index), [...picked, next]),
      );
    const chosen = target.entangled
      ? chooseSeries(game, prompt, least, most, offer)
      : chooseSome(game, prompt, candidates, least, most);
    bind(frame, target.ref, chosen);
  });
}

/** Every target of an object on the stack, in the order of its text. */
export function targetsOf(object: GameObject): Entity[] {
  if (object.announced === null) return [];
  const { frame } = object.announced;
  return collect(activeTargets(frame, programOf(object)), ({ ref }) => boundEntities(frame, ref));
}

/** Each thing becomes the target once, however often it was chosen. */
export function reportTargets(game: Rules, object: GameObject): void {
  if (!isHeard(game, Kind.Target)) return;
  const events = [...new Set(targetsOf(object))].map((target) => {
    const event = makeCommand(Kind.Target, target, object.controller);
    event.source = object.id;
    return event;
  });
  report(game, events);
}

function isStillLegal(game: Rules, frame: Frame, target: LoadedTarget, entity: Entity): boolean {
  if (isPlayer(entity)) {
    if (game.player(entity).lost || !target.matcher.player(game, frame, entity)) return false;
  } else {
    const object = game.find(entity);
    if (object === undefined || !target.matcher.object(game, frame, object)) return false;
  }
  return canBeTargeted(game, entity, frame.controller, game.recall(frame.source));
}

/** CR 608.2b: drops illegal targets from the frame, and says whether the object still resolves. */
export function recheckTargets(game: Rules, frame: Frame, program: Program): boolean {
  let chosen = 0;
  let left = 0;
  const announced = program.targets.length > 1 ? copyFrame(frame) : frame;
  for (const target of activeTargets(frame, program)) {
    const entities = boundEntities(frame, target.ref);
    const legal = fitsGroup(game, target, entities)
      ? entities.filter((entity) => isStillLegal(game, announced, target, entity))
      : NONE;
    chosen += entities.length;
    left += legal.length;
    if (legal.length < entities.length) bind(frame, target.ref, legal);
  }
  return chosen === 0 || left > 0;
}

/** CR 707.10c: each target may be left as it is, even if it is illegal, or changed to a legal one. */
export function chooseNewTargets(game: Rules, object: GameObject, player: PlayerId): void {
  const { ability, frame: announced } = object.announced!;
  const frame = copyFrame(announced);
  const program = programOf(object);
  const targets = activeTargets(frame, program);
  targets.forEach((target, index) => {
    const prompt = { ...promptFor(frame, program, target.ref, 'retarget'), player };
    const chosen = boundEntities(frame, target.ref).slice();
    chosen.forEach((current, position) => {
      const others = candidatesFor(game, frame, target, object.id).filter((entity) => {
        if (chosen.includes(entity)) return false;
        const trial = chosen.with(position, entity);
        return canFinish(game, frame, target.entangled ? targets.slice(index) : NONE, trial);
      });
      const clashes = !isStillLegal(game, frame, target, current) && others.length > 0;
      const wasLegal = isStillLegal(game, announced, target, current);
      // An earlier change must not leave an unchanged target illegal (CR 115.7d).
      const options = clashes && wasLegal ? others : [current, ...others];
      chosen[position] = chooseOne(game, prompt, options)!;
    });
    bind(frame, target.ref, chosen);
  });
  game.edit(object.id, Aspect.Zones).announced = { ability, frame };
}
