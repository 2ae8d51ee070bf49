/** Writes a command to the state. Nothing here asks, replaces or triggers. */
import { isPlayer, NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { type Command, Kind, makeCommand } from '../../state/command.ts';
import { appended, NONE } from '../../state/lists.ts';
import {
  copyMemory,
  countCounters,
  Flag,
  hasFlag,
  withCounters,
  type GameObject,
} from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { objectHas } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { counterReplacers } from '../layers/counters.ts';
import { cardsOfLibrary } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { gainLife, putCounters, removeCounters } from './commands.ts';
import { commitMove } from './zone-change.ts';

/** What follows from the commands of a batch. */
export interface DamageResults {
  commands: readonly Command[];
}

/** Says whether the command did anything. */
export function commit(game: Rules, command: Command, results: DamageResults): boolean {
  if (!write(game, command, results)) return false;
  happened(game, command);
  return true;
}

/** CR 122.6, 122.6a: counters that an object arrives with are put on it by its controller. */
export function countersOnArrival(game: Rules, { after }: Command): readonly Command[] {
  if (after === null) return NONE;
  let events: readonly Command[] = NONE;
  for (const { counter, count } of after.counters) {
    const putting = putCounters(after.id, counter, count, after.controller);
    putting.position = count;
    happened(game, putting);
    events = appended(events, putting);
  }
  return events;
}

function happened(game: Rules, event: Command): void {
  event.done = true;
  game.observer?.see(game, event);
}

function addResult(results: DamageResults, command: Command): void {
  results.commands = appended(results.commands, command);
}

function write(game: Rules, command: Command, results: DamageResults): boolean {
  switch (command.kind) {
    case Kind.Move:
      return commitMove(game, command);
    case Kind.Draw:
      return commitDraw(game, command);
    case Kind.GainLife:
      return changeLife(game, command.player, command.amount);
    case Kind.LoseLife:
      return changeLife(game, command.player, -command.amount);
    case Kind.Damage:
      return commitDamage(game, command, results);
    case Kind.PutCounters:
    case Kind.RemoveCounters:
      return commitCounters(game, command);
    case Kind.CreateTokens:
      // The tokens arrive by moves of their own, in the same batch.
      return command.amount > 0;
    default: {
      const permanent = game.find(command.subject as ObjectId);
      return permanent?.zone === Zone.Battlefield && changePermanent(game, command, permanent);
    }
  }
}

function changePermanent(game: Rules, command: Command, permanent: GameObject): boolean {
  switch (command.kind) {
    case Kind.Tap:
    case Kind.Untap:
      // CR 701.26a, 701.26b.
      if (hasFlag(permanent, Flag.Tapped) === (command.kind === Kind.Tap)) return false;
      game.edit(permanent.id, Aspect.Tapped).flags ^= Flag.Tapped;
      return true;
    case Kind.Transform:
      return commitTransform(game, permanent);
    case Kind.Attach: {
      // CR 701.3b, 613.7e.
      if (permanent.attachedTo === command.source) return false;
      const host = (command.position = permanent.attachedTo);
      if (host !== NO_OBJECT && !isPlayer(host) && game.find(host) === undefined)
        game.state.lastKnown = appended(game.state.lastKnown, game.freeze(permanent));
      const draft = game.edit(permanent.id, Aspect.Layers);
      draft.attachedTo = command.source;
      draft.timestamp = game.tick();
      return true;
    }
    default:
      throw new Error(`A command of kind ${command.kind} cannot be committed`);
  }
}

/** CR 121.1, 121.4. A draw that finds a card is also that card's move. */
function commitDraw(game: Rules, command: Command): boolean {
  const top = cardsOfLibrary(game, command.player).at(-1);
  if (top === undefined) {
    game.editPlayer(command.player, Aspect.Other).drewFromEmptyLibrary = true;
    game.indexes.unsettled = true;
    return false;
  }
  command.kind = Kind.Move;
  command.bits |= Kind.Move;
  command.subject = top;
  command.before = game.object(top);
  command.from = Zone.Library;
  command.to = Zone.Hand;
  return commitMove(game, command);
}

function changeLife(game: Rules, player: PlayerId, change: number): boolean {
  if (change === 0) return false;
  const draft = game.editPlayer(player, Aspect.Life);
  draft.life += change;
  if (draft.life <= 0) game.indexes.unsettled = true;
  return true;
}

/** CR 120.3. */
function commitDamage(game: Rules, command: Command, results: DamageResults): boolean {
  const { subject, amount, player } = command;
  if (amount <= 0) return false;
  const { keywords } = game.traits(command.before!);
  if (isPlayer(subject)) {
    if (keywords & Keyword.Infect)
      addResult(results, putCounters(subject, 'poison', amount, player));
    else addLifeChange(results, makeCommand(Kind.LoseLife, subject, subject, amount, 'damage'));
    // CR 120.3g.
    const toxic = command.detail === 'combat' ? abilitiesOf(game.traits(command.before!)).toxic : 0;
    if (toxic > 0) addResult(results, putCounters(subject, 'poison', toxic, player));
  } else {
    const permanent = game.find(subject);
    const types = permanent?.zone === Zone.Battlefield ? game.traits(permanent).types : 0;
    if (!(types & (Type.Creature | Type.Planeswalker | Type.Battle))) return false;
    command.position = Math.max(0, amount - lethalDamage(game, permanent!, keywords));
    if (types & Type.Battle) addResult(results, removeCounters(subject, 'defense', amount));
    if (types & Type.Planeswalker) addResult(results, removeCounters(subject, 'loyalty', amount));
    if (types & Type.Creature) {
      const creature = game.edit(subject, Aspect.Other);
      if (keywords & Keyword.Deathtouch) creature.flags |= Flag.Deathtouched;
      const withers = keywords & (Keyword.Wither | Keyword.Infect);
      if (withers || objectHas(game, 'withers', creature))
        addResult(results, putCounters(subject, '-1/-1', amount, player));
      else creature.damage += amount;
      game.indexes.unsettled = true;
    }
  }
  if (keywords & Keyword.Lifelink) {
    const gain = gainLife(player, amount);
    gain.source = command.source;
    addLifeChange(results, gain);
  }
  return true;
}

/** CR 120.4a: the damage that is not excess. `keywords` are its source's. */
export function lethalDamage(game: Rules, permanent: GameObject, keywords: number): number {
  const { types, toughness } = game.traits(permanent);
  if (!(types & Type.Creature))
    return countCounters(permanent.counters, types & Type.Battle ? 'defense' : 'loyalty');
  const remaining = Math.max(0, toughness - permanent.damage);
  return keywords & Keyword.Deathtouch ? Math.min(1, remaining) : remaining;
}

/** Damage dealt at once is one loss of life for a player, and one gain a source (CR 702.15e). */
function addLifeChange(results: DamageResults, change: Command): void {
  for (const other of results.commands) {
    const { kind, player, source } = other;
    if (kind !== change.kind || player !== change.player || source !== change.source) continue;
    other.amount += change.amount;
    return;
  }
  addResult(results, change);
}

function commitCounters(game: Rules, command: Command): boolean {
  const { subject, detail: counter } = command;
  const bearer = isPlayer(subject) ? game.player(subject) : game.find(subject);
  if (bearer === undefined) return false;
  const removing = command.kind === Kind.RemoveCounters;
  if (removing) command.amount = Math.min(command.amount, countCounters(bearer.counters, counter));
  if (command.amount <= 0) return false;
  const hasAbility = counter === 'rad' || counterReplacers(counter).length > 0;
  const aspect = hasAbility ? Aspect.Board : Aspect.Layers;
  const draft = isPlayer(subject) ? game.editPlayer(subject, aspect) : game.edit(subject, aspect);
  const change = removing ? -command.amount : command.amount;
  draft.counters = withCounters(bearer.counters, counter, change, game.tick());
  command.position = countCounters(draft.counters, counter);
  game.indexes.unsettled = true;
  return true;
}

/** CR 701.27a, 701.27c, 613.7g. */
function commitTransform(game: Rules, permanent: GameObject): boolean {
  const { front, back } = permanent.printing;
  // CR 701.27d, 712.15a.
  if (back === null || !(back.types & Type.Permanent) || hasFlag(permanent, Flag.FaceDown))
    return false;
  const draft = game.edit(permanent.id, Aspect.Board);
  draft.flags ^= Flag.Transformed;
  if (!hasFlag(draft, Flag.Disguised)) draft.base = hasFlag(draft, Flag.Transformed) ? back : front;
  draft.timestamp = game.tick();
  const memory = copyMemory(draft.memory);
  memory.transformedAt = draft.timestamp;
  draft.memory = memory;
  return true;
}
