/** CR 115: choosing, checking and changing targets. */
import type { Stat, Target } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { shareColor, shareCreatureType } from '../../state/characteristics.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import { bind, boundEntities, copyFrame, type Frame } from '../../state/frame.ts';
import { appended, collect, NONE, without } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { chooseNumber, chooseOne, chooseSeries, chooseSome, type Prompt } from '../choices.ts';
import { canBeTargeted } from '../keywords/protection.ts';
import { randomBelow } from '../knowledge.ts';
import { isHeard, isHeardByCards, report, reportAction } from '../pipeline/perform.ts';
import { loadCount, statOf, type Measure } from '../references/amounts.ts';
import { loadOptionalCondition } from '../references/conditions.ts';
import { Domain } from '../references/domain.ts';
import type { Matcher } from '../references/filters.ts';
import { countKinds } from '../references/tallies.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { loadProgram, programOf, type Program } from './program.ts';

export interface LoadedTarget {
  readonly ref: number;
  readonly mode: number | undefined;
  readonly group: Target['group'];
  readonly chooser: ReturnType<typeof loadPlayers> | null;
  readonly isRandom: boolean;
  readonly budget: Measure | null;
  readonly budgetStat: Stat;
  readonly matcher: Matcher;
  readonly domain: Domain;
  readonly least: Measure;
  readonly most: Measure;
  /** One pick can rule out others, so a count of the candidates does not settle anything. */
  readonly entangled: boolean;
  /** Receives the controllers, where each target is of another opponent. */
  readonly controllers: number | undefined;
  readonly divide: {
    readonly total: Measure;
    readonly shares: number;
    readonly upTo?: true;
  } | null;
}

/** Judges a whole choice of modes and targets, where a spell's cost depends on it. */
export interface Accept {
  readonly allows: (frame: Frame) => boolean;
  /** The effects that bear on a choice. Targets that bring the same ones can stand for each other. */
  readonly termsOf: (frame: Frame) => string;
}

export function loadTarget(target: Target, index: number, all: readonly Target[]): LoadedTarget {
  const domain = new Domain(target.filter);
  const readByLater = contains(all.slice(index + 1), ({ select, ref }) => {
    return select === 'bound' && ref === target.ref;
  });
  const isChosen = loadOptionalCondition(target.if);
  const divide = target.divide ? { ...target.divide, total: loadCount(target.divide.total) } : null;
  const limited = (count: Measure): Measure => {
    if (isChosen === null && divide === null) return count;
    // CR 601.2d: each target must get at least one.
    return (game, frame) =>
      isChosen?.(game, frame) === false
        ? 0
        : Math.min(count(game, frame), divide?.total(game, frame) ?? Infinity);
  };
  return {
    ref: target.ref,
    divide,
    controllers: target.perOpponent?.ref,
    mode: target.mode,
    chooser: target.chooser === undefined ? null : loadPlayers(target.chooser),
    isRandom: target.random === true,
    group: target.group,
    budget: target.budget === undefined ? null : loadCount(target.budget),
    budgetStat: target.budgetStat ?? 'manaValue',
    matcher: domain.matcher,
    domain,
    least: target.perOpponent?.each ? controllersAmong(domain) : limited(loadCount(target.min)),
    most: limited(target.max === undefined ? () => Infinity : loadCount(target.max)),
    entangled:
      readByLater ||
      target.group !== undefined ||
      (target.perOpponent ?? target.budget) !== undefined,
  };
}

/** `self` is the copy whose targets are being changed, which cannot target itself (CR 115.5). */
export function candidatesFor(
  game: Rules,
  frame: Frame,
  target: LoadedTarget,
  self?: ObjectId,
): readonly Entity[] {
  return targetable(game, frame, target.domain.list(game, frame), self);
}

/** The first few that fit are nearly always targetable, so the rest are seldom looked at. */
function hasCandidates(game: Rules, frame: Frame, target: LoadedTarget, count: number): boolean {
  const first = target.domain.list(game, frame, count);
  if (first.length < count) return false;
  return (
    targetable(game, frame, first).length >= count ||
    candidatesFor(game, frame, target).length >= count
  );
}

function targetable(
  game: Rules,
  frame: Frame,
  entities: readonly Entity[],
  self?: ObjectId,
): readonly Entity[] {
  let kept = entities;
  for (const entity of entities) {
    const isItself =
      entity === self || (entity === frame.source && isBeingCast(game, frame.source));
    if (isItself || !canBeTargeted(game, entity, frame.controller, frame.source))
      kept = without(kept, entity);
  }
  return kept;
}

/** How many players control something that could be targeted. */
function controllersAmong(domain: Domain): Measure {
  return (game, frame) => {
    const candidates = targetable(game, frame, domain.list(game, frame));
    return new Set(candidates.map((id) => game.object(id as ObjectId).controller)).size;
  };
}

function isBeingCast(game: Rules, id: ObjectId): boolean {
  const object = game.recall(id);
  return object?.zone === Zone.Stack && object.announced === null;
}

function fitsGroup(
  game: Rules,
  frame: Frame,
  target: LoadedTarget,
  picked: readonly Entity[],
): boolean {
  if (target.budget !== null) {
    const cards = picked.flatMap((id) => game.find(id as ObjectId) ?? []);
    return (
      cards.reduce((total, card) => total + statOf(game, card, target.budgetStat), 0) <=
      target.budget(game, frame)
    );
  }
  if ((target.group ?? target.controllers) === undefined || picked.length < 2) return true;
  const objects = picked.flatMap((id) => game.recall(id as ObjectId) ?? []);
  if (target.group === 'sharedColor' || target.group === 'sharedCreatureType') {
    const share = target.group === 'sharedColor' ? shareColor : shareCreatureType;
    return share(objects.map((object) => game.traits(object)));
  }
  if (target.group === 'differentNames')
    return countKinds(game, objects, 'name') === objects.length;
  if (target.group === 'differentManaValues')
    return countKinds(game, objects, 'manaValue') === objects.length;
  const controllers = new Set(objects.map(({ controller }) => controller)).size;
  return target.group === 'sameController' ? controllers <= 1 : controllers === objects.length;
}

/** Whether the first of `targets` can be finished from `picked`, and then all of the others. */
export function canFinish(
  game: Rules,
  frame: Frame,
  targets: readonly LoadedTarget[],
  picked: readonly Entity[],
  candidates?: readonly Entity[],
): boolean {
  const target = targets[0];
  if (target === undefined) return true;
  if (!fitsGroup(game, frame, target, picked)) return false;
  const missing = target.least(game, frame) - picked.length;
  if (missing > 0 && target.entangled) {
    const others = candidates ?? candidatesFor(game, frame, target).filter(isNotIn(picked));
    // The order of picks makes no difference, so each is followed only by later candidates.
    for (let index = 0; index + missing <= others.length; index++) {
      const more = appended(picked, others[index]!);
      if (canFinish(game, frame, targets, more, others.slice(index + 1))) return true;
    }
    return false;
  }
  if (missing > 0 && !hasCandidates(game, frame, target, missing)) return false;
  if (targets.length === 1) return true;
  return canFinish(game, withTargets(frame, target, picked), targets.slice(1), NONE);
}

function isNotIn(picked: readonly Entity[]): (entity: Entity) => boolean {
  return (entity) => !picked.includes(entity);
}

/** As `canFinish`, where the whole choice must be accepted too. One pick more than is needed may help. */
function canFinishAccepted(
  game: Rules,
  frame: Frame,
  targets: readonly LoadedTarget[],
  start: readonly Entity[],
  accept: Accept,
): boolean {
  const [target, ...later] = targets;
  if (target === undefined) return accept.allows(frame);
  const least = target.least(game, frame);
  const most = Math.min(Math.max(least, 1), target.most(game, frame));
  const candidates =
    start.length < most ? candidatesFor(game, frame, target).filter(isNotIn(start)) : NONE;
  if (start.length + candidates.length < least) return false;
  const terms = new Map<Entity, string>();
  const termsOf = (entity: Entity): string => {
    if (target.entangled) return String(entity);
    if (!terms.has(entity)) terms.set(entity, accept.termsOf(withTargets(frame, target, [entity])));
    return terms.get(entity)!;
  };
  const finishes = (picked: readonly Entity[], others: readonly Entity[]): boolean => {
    if (!fitsGroup(game, frame, target, picked)) return false;
    const chosen = picked.length >= least ? withTargets(frame, target, picked) : null;
    if (chosen !== null && canFinishAccepted(game, chosen, later, NONE, accept)) return true;
    let left = picked.length < most ? others : NONE;
    while (left.length > 0 && picked.length + left.length >= least) {
      const [next, ...rest] = left as [Entity, ...Entity[]];
      if (finishes(appended(picked, next), rest)) return true;
      // Every choice with one more target on these terms has now been tried.
      left = rest.filter((other) => termsOf(other) !== termsOf(next));
    }
    return false;
  };
  return finishes(start, candidates);
}

function withTargets(frame: Frame, target: LoadedTarget, picked: readonly Entity[]): Frame {
  const trial = copyFrame(frame);
  bind(trial, target.ref, picked);
  return trial;
}

export function hasAcceptedTargets(
  game: Rules,
  frame: Frame,
  program: Program,
  accept: Accept,
): boolean {
  return canFinishAccepted(game, frame, activeTargets(frame, program), NONE, accept);
}

/** Whether the targets of one mode, or those outside any mode, can all be chosen. */
export function hasTargets(
  game: Rules,
  frame: Frame,
  program: Program,
  mode: number | undefined,
): boolean {
  const { targets } = program;
  if (targets.length === 0) return true;
  return canFinish(
    game,
    frame,
    program.modal === null ? targets : targetsOfMode(program, mode),
    NONE,
  );
}

function targetsOfMode({ targets }: Program, mode: number | undefined): LoadedTarget[] {
  return targets.filter((target) => target.mode === mode);
}

export function activeTargets(frame: Frame, program: Program): readonly LoadedTarget[] {
  return program.modal === null ? program.targets : targetsOfModes(program, frame.modes);
}

function targetsOfModes({ targets }: Program, modes: readonly number[]): LoadedTarget[] {
  return targets.filter(({ mode }) => mode === undefined || modes.includes(mode));
}

export function promptFor(frame: Frame, program: Program, ref: number, reason: string): Prompt {
  const { effects } = program.definition;
  return { player: frame.controller, reason, source: frame.source, effects, ref };
}

/** CR 601.2c. */
export function chooseTargets(game: Rules, frame: Frame, program: Program, accept?: Accept): void {
  const targets = activeTargets(frame, program);
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index]!;
    let prompt = promptFor(frame, program, target.ref, 'target');
    if (target.chooser !== null)
      prompt = { ...prompt, player: target.chooser(game, frame)[0] ?? prompt.player };
    let chosen: readonly Entity[];
    if (target.isRandom) {
      const candidates = candidatesFor(game, frame, target);
      chosen = [candidates[randomBelow(game, candidates.length)]!];
    } else if (target.entangled || accept) {
      chosen = chooseWithRest(game, frame, prompt, targets.slice(index), accept);
    } else {
      const candidates = candidatesFor(game, frame, target);
      const least = target.least(game, frame);
      chosen = chooseSome(game, prompt, candidates, least, target.most(game, frame));
    }
    bind(frame, target.ref, chosen);
    if (target.controllers !== undefined)
      bind(
        frame,
        target.controllers,
        chosen.map((id) => game.object(id as ObjectId).controller),
      );
    if (target.divide !== null) divide(game, frame, program, target.divide, chosen);
  }
}

/** Chooses the first of the targets, offering only what leaves the others possible. */
function chooseWithRest(
  game: Rules,
  frame: Frame,
  prompt: Prompt,
  targets: readonly LoadedTarget[],
  accept: Accept | undefined,
): Entity[] {
  const [target, ...later] = targets as [LoadedTarget, ...LoadedTarget[]];
  const candidates = candidatesFor(game, frame, target);
  const least = target.least(game, frame);
  const leadsOn = (picked: readonly Entity[]): boolean =>
    accept
      ? canFinishAccepted(game, frame, targets, picked, accept)
      : canFinish(game, frame, targets, picked);
  const offer = (picked: readonly Entity[]): Entity[] =>
    candidates.filter((next) => !picked.includes(next) && leadsOn([...picked, next]));
  const isEnough = (picked: readonly Entity[]): boolean =>
    picked.length >= least &&
    (!accept || canFinishAccepted(game, withTargets(frame, target, picked), later, NONE, accept));
  // What can be afforded may depend on mana from the hand.
  return chooseSeries(
    game,
    Object.assign({}, prompt, { isPrivate: accept !== undefined }),
    isEnough,
    target.most(game, frame),
    offer,
  );
}

/** CR 601.2d: each target gets one, and each further point is a pick. */
function divide(
  game: Rules,
  frame: Frame,
  program: Program,
  { total, shares, upTo }: NonNullable<LoadedTarget['divide']>,
  targets: readonly Entity[],
): void {
  const points = targets.slice();
  const prompt = {
    player: frame.controller,
    reason: 'divide',
    source: frame.source,
    effects: program.definition.effects,
  };
  let count = total(game, frame);
  if (upTo && targets.length > 0 && count > targets.length)
    count = chooseNumber(game, { ...prompt, reason: 'total' }, targets.length, count);
  for (let left = count - targets.length; left > 0 && targets.length > 0; left--) {
    points.push(targets.length === 1 ? targets[0]! : chooseOne(game, prompt, targets)!);
  }
  bind(frame, shares, points);
}

/** Every target of an object on the stack, in the order of its text. */
export function targetsOf(object: GameObject): Entity[] {
  if (object.announced === null) return [];
  const { frame, spliced = NONE } = object.announced;
  const own = targetsIn(frame, programOf(object));
  return spliced.length === 0
    ? own
    : [...own, ...collect(spliced, (one) => targetsIn(one.frame, loadProgram(one.text)))];
}

export function targetsIn(frame: Frame, program: Program): Entity[] {
  return collect(activeTargets(frame, program), ({ ref }) => boundEntities(frame, ref));
}

/** Also for the spell whose cost is being worked out. */
export function targetsSoFar(game: Rules, object: GameObject): readonly Entity[] {
  const frame = game.context.proposedFrame;
  return frame?.source === object.id ? targetsIn(frame, programOf(object)) : targetsOf(object);
}

/** CR 115.9b. A spell that has left the stack is remembered with all of its targets. */
export function remainingTargets(game: Rules, object: GameObject): readonly Entity[] {
  const targets = targetsSoFar(game, object);
  if (game.find(object.id) === undefined) return targets;
  return targets.filter((target) =>
    isPlayer(target) ? game.isPlaying(target) : game.find(target) !== undefined,
  );
}

/** CR 700.13. */
export function reportCrime(game: Rules, object: GameObject): void {
  if (!isHeardByCards(game, Kind.KeywordAction)) return;
  const victimOf = (target: Entity): PlayerId | undefined => {
    if (isPlayer(target)) return target;
    const thing = game.recall(target);
    return thing?.zone === Zone.Exile ? undefined : thing?.controller;
  };
  const isCrime = targetsOf(object).some(
    (target) => (victimOf(target) ?? object.controller) !== object.controller,
  );
  if (isCrime) reportAction(game, 'crime', object.controller);
}

/** Each thing becomes the target once, however often it was chosen. */
export function reportTargets(
  game: Rules,
  object: GameObject,
  earlier: readonly Entity[] = NONE,
): void {
  if (!isHeard(game, Kind.Target)) return;
  let events: readonly Command[] = NONE;
  const targets = targetsOf(object);
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index]!;
    if (earlier.includes(target) || targets.indexOf(target) < index) continue;
    const event = makeCommand(Kind.Target, target, object.controller);
    event.source = object.id;
    events = appended(events, event);
  }
  report(game, events);
}

export function isStillLegal(
  game: Rules,
  frame: Frame,
  target: LoadedTarget,
  entity: Entity,
): boolean {
  if (isPlayer(entity)) {
    if (game.player(entity).lost || !target.matcher.player(game, frame, entity)) return false;
  } else {
    const object = game.find(entity);
    if (object === undefined || !target.matcher.object(game, frame, object)) return false;
  }
  return canBeTargeted(game, entity, frame.controller, frame.source);
}

/** CR 608.2b: drops illegal targets from the frame. Returns how many are left, or `null` if it had none. */
export function recheckTargets(game: Rules, frame: Frame, program: Program): number | null {
  let chosen = 0;
  let left = 0;
  const announced = program.targets.length > 1 ? copyFrame(frame) : frame;
  for (const target of activeTargets(frame, program)) {
    const entities = boundEntities(frame, target.ref);
    const legal =
      target.controllers !== undefined || fitsGroup(game, frame, target, entities)
        ? entities.filter(
            (entity, index) =>
              isStillLegal(game, announced, target, entity) &&
              keepsController(game, frame, target, entity, index),
          )
        : NONE;
    chosen += entities.length;
    left += legal.length;
    if (legal.length < entities.length) bind(frame, target.ref, legal);
  }
  return chosen === 0 ? null : left;
}

export function keepsController(
  game: Rules,
  frame: Frame,
  { controllers }: LoadedTarget,
  entity: Entity,
  index: number,
): boolean {
  return (
    controllers === undefined ||
    game.object(entity as ObjectId).controller === boundEntities(frame, controllers)[index]
  );
}
