/** CR 616: applies replacement and prevention effects to commands that are about to happen. */
import { isPlayer, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Kind, REPLACES_DRAWS, type Command } from '../../state/command.ts';
import { copyFrame } from '../../state/frame.ts';
import { appended, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { isInForce, objectHas } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { confirm } from '../choices.ts';
import { componentsOf, inChosenOrder, movesOfComponents } from '../designations/merging.ts';
import { isPlayerProtectedFrom, isProtectedFrom } from '../keywords/protection.ts';
import { redirect, removeCounters } from '../pipeline/commands.ts';
import { bindEvents } from '../pipeline/patterns.ts';
import { makeOption, makeQuestion } from '../question.ts';
import type { Rules } from '../rules.ts';
import { notePrevention } from '../triggers/reports.ts';
import { finishEntry, foresee, mintTokens, turnForNight } from './entering.ts';
import { applyLifeFloor, isPreventable, laterInBatch } from './prevention.ts';
import type { Replacer } from './replacers.ts';

interface Candidate extends Active<Replacer> {
  readonly key: string;
}

/** What is left of the commands once every replacement has had its turn. */
export function replaceAll(game: Rules, commands: readonly Command[]): readonly Command[] {
  // Most batches stay as they are, so the new list is made only at the first difference.
  let batch: Command[] | null = null;
  for (let index = 0; index < commands.length; index++) {
    const command = commands[index]!;
    if (command.bits & Kind.Leaves && hasComponents(game, command)) {
      (batch ??= commands.slice(0, index)).push(...replaceParting(game, command));
      continue;
    }
    const left = replaceOne(game, command);
    if (
      command.kind === Kind.LoseLife &&
      command.detail === 'damage' &&
      game.board.named.length > 0
    )
      applyLifeFloor(game, command, commands);
    if (left !== command || left.kind === Kind.CreateTokens) batch ??= commands.slice(0, index);
    if (batch === null || left === null) continue;
    batch.push(left);
    if (left.kind === Kind.CreateTokens) batch.push(...mintTokens(game, left, replaceMove));
  }
  return batch ?? commands;
}

function hasComponents(game: Rules, { subject }: Command): boolean {
  const permanent = game.find(subject as ObjectId);
  return permanent !== undefined && componentsOf(game, permanent).length > 0;
}

/** CR 730.3d, 903.9c: an effect replaces the move of the whole permanent, and a module that of each card. */
function replaceParting(game: Rules, command: Command): readonly Command[] {
  const isFinal = command.detail === 'leave';
  const { ownReplacers } = abilitiesOf(game.traits(game.object(command.subject as ObjectId)));
  if (!isFinal && !replace(game, command, ownReplacers)) return NONE;
  const [own, ...others] = movesOfComponents(game, command);
  if (isFinal) return [command];
  if (!passesModules(game, own!)) return NONE;
  return inChosenOrder(game, [own!, ...others.filter((other) => passesModules(game, other))]);
}

function replaceOne(game: Rules, command: Command): Command | null {
  if (command.kind === Kind.Move) return replaceMove(game, command) ? command : null;
  if (!replace(game, command, NONE) || !passesModules(game, command)) return null;
  const left = applyInherent(game, command);
  if (left !== command) game.observer?.rule?.(game, { is: 'rulesReplace', command });
  return left;
}

/** A module's replacement comes after those of cards. */
function passesModules(game: Rules, command: Command): boolean {
  const { extension } = game.ruleset;
  return (
    extension === null ||
    (extension.replaces & command.bits) === 0 ||
    extension.replace(game, command)
  );
}

function replaceMove(game: Rules, command: Command): boolean {
  const object = game.find(command.subject as ObjectId);
  if (object === undefined) return false;
  // CR 800.4a: what leaves the game with its owner goes to no zone instead.
  if (command.detail === 'leave') return true;
  // CR 800.4a, 800.4d.
  if (command.to !== Zone.Nowhere && !game.isPlaying(object.owner)) return false;
  // CR 111.8: a token that has left the battlefield stays where it is.
  const left = object.zone !== Zone.Battlefield && object.zone !== Zone.Nowhere;
  if (left && hasFlag(object, Flag.Token)) return false;
  if (object.zone === Zone.Stack && command.to !== Zone.Battlefield && leavesForExile(object)) {
    game.observer?.rule?.(game, { is: 'rulesReplace', command });
    redirect(command, Zone.Exile);
  }
  if (command.to === Zone.Battlefield) turnForNight(game, object, command);
  // CR 712.12, 712.14a: a card that enters with another face up has that face's abilities.
  // A card in a hand may have been given madness, and a spell rebound.
  const mayBeGiven = command.bits & Kind.Discard || object.zone === Zone.Stack;
  const traits = mayBeGiven ? game.traits(object) : object.base;
  const { ownReplacers } = abilitiesOf(command.placement?.face ?? traits);
  if (!replace(game, command, ownReplacers) || !passesModules(game, command)) return false;
  return command.to !== Zone.Battlefield || finishEntry(game, command);
}

const CAST_ONCE_MORE = ['flashback', 'jump-start', 'harmonize', 'aftermath'];

/** CR 702.34a, 702.127a, 702.133a, 702.180a: a spell that was cast so is exiled, wherever it would go. */
function leavesForExile({ memory: { cast } }: GameObject): boolean {
  return cast !== null && cast.paid.some((label) => CAST_ONCE_MORE.includes(label));
}

/** The replacement effects that the rules themselves generate. */
function applyInherent(game: Rules, command: Command): Command | null {
  const { kind, subject } = command;
  if (kind === Kind.Damage && isPlayer(subject)) {
    if (!isPlayerProtectedFrom(game, subject, command.before!) || !isPreventable(game, command))
      return command;
    notePrevention(game, command, command.amount, subject);
    return null;
  }
  const concernsPermanent = kind === Kind.Untap || kind === Kind.Damage;
  const permanent = concernsPermanent && !isPlayer(subject) ? game.find(subject) : undefined;
  if (permanent === undefined) return command;
  // CR 702.16e.
  if (kind === Kind.Damage)
    return isProtectedFrom(game, permanent, command.before!) && isPreventable(game, command)
      ? null
      : command;
  // CR 122.1d.
  const stunned = hasFlag(permanent, Flag.Tapped) && countCounters(permanent.counters, 'stun');
  return stunned ? removeCounters(subject, 'stun', 1) : command;
}

/** CR 616.1. `own` are the replacement effects printed on the object that moves. */
export function replace(game: Rules, command: Command, own: readonly Replacer[]): boolean {
  const heard = game.board.replaces | (game.state.graveyardHears & REPLACES_DRAWS ? Kind.Draw : 0);
  const mayBeGranted = command.bits & Kind.Enters && game.layers.grantsEntry;
  if ((heard & command.bits) === 0 && !mayBeGranted && !hearsAny(own, command)) return true;
  const mayBeOwn = command.kind === Kind.Move || command.kind === Kind.Draw;
  return (!mayBeOwn && !isMatched(game, command)) || applyReplacements(game, command);
}

/** Most commands that an effect hears are not its business, and this finds that out without gathering. */
function isMatched(game: Rules, command: Command): boolean {
  for (const { rule, frame } of game.board.replacers)
    if (rule.pattern.bits & command.bits && rule.pattern.matches(game, frame, command)) return true;
  return false;
}

function applyReplacements(game: Rules, command: Command): boolean {
  for (;;) {
    const candidates = gather(game, command);
    // CR 614.17: "can't" wins.
    const ban = candidates.find(({ rule }) => rule.apply === null);
    if (ban !== undefined) {
      game.observer?.rule?.(game, { is: 'replaces', by: ban, command });
      return false;
    }
    if (candidates.length === 0) return true;
    const player = affectedPlayer(game, command);
    const { rule, frame, key } = chooseNext(game, player, candidates);
    command.applied = appended(command.applied, key);
    const definition = rule.definition as Extract<Replacer['definition'], { static: 'replace' }>;
    const prompt = { player: frame.controller, reason: 'replace', source: frame.source };
    if (definition.optional && !confirm(game, prompt)) continue;
    game.observer?.rule?.(game, { is: 'replaces', by: { rule, frame }, command });
    const running = copyFrame(frame);
    bindEvents(game, running, definition.bind, [command], false);
    if (definition.once) useUp(game, { rule, frame }, command);
    const replacing = [...game.context.replacing, ...command.applied];
    if (!rule.apply!(game.within('replacing', replacing), running, command)) return false;
  }
}

/** CR 615.8: "the next time" covers all of the damage that is dealt at once. */
function useUp(game: Rules, { rule, frame }: Active<Replacer>, command: Command): void {
  const later = laterInBatch(game, command);
  if (command.kind === Kind.Damage && later.some((one) => rule.pattern.matches(game, frame, one)))
    return;
  game.state.effects = game.state.effects.filter(({ timestamp }) => timestamp !== frame.since);
  game.changed(Aspect.Lasting);
}

function hearsAny(replacers: readonly Replacer[], command: Command): boolean {
  for (const { pattern, zone } of replacers) {
    if (pattern.bits & command.bits && (zone === null || zone === command.from)) return true;
  }
  return false;
}

/** CR 614.17b: whether a "can't" effect stops the command, which then cannot pay a cost. */
export function isForbidden(game: Rules, command: Command): boolean {
  if ((game.board.replaces & command.bits) === 0) return false;
  return gather(game, command).some(({ rule }) => rule.apply === null);
}

/** Gathered afresh after each one has applied (CR 616.1f). */
function gather(game: Rules, command: Command): Candidate[] {
  const candidates: Candidate[] = [];
  let seen: Set<string> | undefined;
  const consider = ({ rule, frame }: Active<Replacer>): void => {
    if ((rule.pattern.bits & command.bits) === 0 || rule.destination === command.to) return;
    if (!rule.pattern.matches(game, frame, command)) return;
    let key = `${frame.source}:${frame.since}:${rule.key}`;
    // CR 616.1f: such an ability that came with a copy has not applied yet, whatever its text.
    if (rule.copies && rule.ownEntry) key += command.placement?.copy?.name ?? '';
    // An object can have the same ability twice, and each instance applies.
    while ((seen ??= new Set()).has(key)) key += '+';
    seen.add(key);
    const isNested = command.kind !== Kind.Move && game.context.replacing.includes(key);
    if (command.applied.includes(key) || isNested) return;
    if ('regenerates' in rule.definition && !canRegenerate(game, command)) return;
    if (isInForce(game, rule, frame)) candidates.push({ rule, frame, key });
  };

  if (command.kind === Kind.Move) {
    const entering = command.to === Zone.Battlefield;
    command.after = entering ? foresee(game, command) : null;
    const object: GameObject = command.after ?? game.object(command.subject as ObjectId);
    const frame = game.frameOf(object);
    for (const rule of abilitiesOf(game.traits(object)).ownReplacers) {
      if (rule.ownEntry ? entering : rule.zone === command.from) consider({ rule, frame });
    }
  }
  // CR 702.52a.
  for (const id of command.kind === Kind.Draw ? game.zone(Zone.Graveyard, command.player) : NONE) {
    const card = game.object(id);
    for (const rule of abilitiesOf(card.base).ownReplacers)
      consider({ rule, frame: game.frameOf(card) });
  }
  for (const active of game.board.replacers) consider(active);
  return candidates;
}

/** Among a command's applied effects, it bars regeneration. */
export const NO_REGENERATION = 'no regeneration';

/** CR 701.19c. */
function canRegenerate(game: Rules, { applied, subject }: Command): boolean {
  return (
    !applied.includes(NO_REGENERATION) &&
    !objectHas(game, 'cantRegenerate', game.object(subject as ObjectId))
  );
}

export function affectedPlayer(game: Rules, command: Command): PlayerId {
  const { subject, after } = command;
  if (isPlayer(subject)) return subject;
  return (after ?? game.recall(subject))?.controller ?? command.player;
}

function chooseNext(game: Rules, player: PlayerId, all: readonly Candidate[]): Candidate {
  // CR 616.1b, 616.1c.
  const taking = all.filter(
    ({ rule: { definition } }) => 'with' in definition && definition.with.replace === 'creator',
  );
  const copying = all.filter(({ rule }) => rule.copies);
  const candidates = [taking, copying].find(({ length }) => length > 0) ?? all;
  const first = candidates[0]!;
  const alike = candidates.every(({ rule }) => rule.key === first.rule.key);
  const sameEitherWay = alike && !dependsOnSource(first);
  if (all.length === 1) return first;
  const options = candidates.map((candidate, index) =>
    makeOption('ability', candidate.frame.source, index, candidate, 'replacement'),
  );
  const question = makeQuestion(player, 'replacement', 'order', first.frame.source, options);
  if (!sameEitherWay && !candidates.every(({ rule }) => rule.commutes)) return game.ask(question);
  game.asker.skipped?.(question);
  return first;
}

/** Two copies of an effect that only scales, prevents or redirects give one result in any order. */
function dependsOnSource({ rule }: Candidate): boolean {
  const { definition } = rule;
  if (definition.static === 'forbid') return false;
  return (
    (!definition.regenerates &&
      ['tokens', 'creator', 'effects', 'redirect'].includes(definition.with.replace)) ||
    'next' in definition.with
  );
}
