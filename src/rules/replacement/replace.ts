/** CR 616: applies replacement and prevention effects to commands that are about to happen. */
import { isPlayer, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Kind, type Command } from '../../state/command.ts';
import { copyFrame } from '../../state/frame.ts';
import { NONE, appended } from '../../state/lists.ts';
import { Flag, countCounters, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { isInForce } from '../abilities/statics.ts';
import { confirm } from '../choices.ts';
import { isProtectedFrom } from '../keywords/protection.ts';
import type { Active } from '../layers/board.ts';
import { removeCounters } from '../pipeline/commands.ts';
import { bindEvents } from '../pipeline/patterns.ts';
import { makeOption, makeQuestion } from '../question.ts';
import type { Rules } from '../rules.ts';
import { finishEntry, foresee, mintTokens } from './entering.ts';
import { isPreventable } from './prevention.ts';
import type { Replacer } from './replacers.ts';

interface Candidate extends Active<Replacer> {
  readonly key: string;
}

/** What is left of the commands once every replacement has had its turn. */
export function replaceAll(game: Rules, commands: readonly Command[]): Command[] {
  const batch: Command[] = [];
  for (const command of commands) {
    game.batch = commands;
    if (command.kind === Kind.Move) {
      if (replaceMove(game, command)) batch.push(command);
    } else if (replace(game, command, NONE)) {
      applyInherent(game, command, batch);
    }
  }
  return batch;
}

function replaceMove(game: Rules, command: Command): boolean {
  const object = game.find(command.subject as ObjectId);
  if (object === undefined) return false;
  // CR 111.8: a token that has left the battlefield stays where it is.
  const left = object.zone !== Zone.Battlefield && object.zone !== Zone.Nowhere;
  if (left && hasFlag(object, Flag.Token)) return false;
  if (!replace(game, command, abilitiesOf(object.base).ownReplacers)) return false;
  return command.to !== Zone.Battlefield || finishEntry(game, command);
}

/** The replacement effects that the rules themselves generate. */
function applyInherent(game: Rules, command: Command, batch: Command[]): void {
  const { kind, subject } = command;
  const concernsPermanent = kind === Kind.Untap || kind === Kind.Damage;
  const permanent = concernsPermanent && !isPlayer(subject) ? game.find(subject) : undefined;
  if (kind === Kind.CreateTokens) {
    batch.push(command, ...mintTokens(game, command, replaceMove));
  } else if (permanent === undefined) {
    batch.push(command);
  } else if (kind === Kind.Damage) {
    // CR 702.16e.
    if (!isProtectedFrom(game, permanent, command.before!) || !isPreventable(game))
      batch.push(command);
  } else {
    // CR 122.1d.
    const stunned = hasFlag(permanent, Flag.Tapped) && countCounters(permanent.counters, 'stun');
    batch.push(stunned ? removeCounters(subject, 'stun', 1) : command);
  }
}

/** CR 616.1. `own` are the replacement effects printed on the object that moves. */
export function replace(game: Rules, command: Command, own: readonly Replacer[]): boolean {
  if ((game.board.replaces & command.bits) === 0 && !hearsAny(own, command)) return true;
  for (;;) {
    const candidates = gather(game, command);
    // CR 614.17: "can't" wins.
    if (candidates.some(({ rule }) => rule.apply === null)) return false;
    if (candidates.length === 0) return true;
    const player = affectedPlayer(game, command);
    const { rule, frame, key } = chooseNext(game, player, candidates);
    command.applied = appended(command.applied, key);
    const definition = rule.definition as Extract<Replacer['definition'], { static: 'replace' }>;
    const prompt = { player: frame.controller, reason: 'replace', source: frame.source };
    if (definition.optional && !confirm(game, prompt)) continue;
    const running = copyFrame(frame);
    bindEvents(running, definition.bind, [command], false);
    if (!rule.apply!(game, running, command)) return false;
  }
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
  const seen: string[] = [];
  const consider = ({ rule, frame }: Active<Replacer>): void => {
    if ((rule.pattern.bits & command.bits) === 0 || rule.destination === command.to) return;
    // An object can have the same ability twice, and each instance applies.
    let key = `${frame.source}:${frame.since}:${rule.key}`;
    // CR 616.1f: such an ability that came with a copy has not applied yet, whatever its text.
    if (rule.copies && rule.ownEntry) key += command.placement?.copy?.name ?? '';
    while (seen.includes(key)) key += '+';
    seen.push(key);
    if (command.applied.includes(key) || !rule.pattern.matches(game, frame, command)) return;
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
  for (const active of game.board.replacers) consider(active);
  return candidates;
}

export function affectedPlayer(game: Rules, command: Command): PlayerId {
  const { subject, after } = command;
  if (isPlayer(subject)) return subject;
  return (after ?? game.recall(subject))?.controller ?? command.player;
}

function chooseNext(game: Rules, player: PlayerId, all: readonly Candidate[]): Candidate {
  const copying = all.filter(({ rule }) => rule.copies);
  const candidates = copying.length > 0 ? copying : all;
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
  return ['tokens', 'effects'].includes(definition.with.replace) || 'next' in definition.with;
}
