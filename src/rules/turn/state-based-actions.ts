/** CR 704. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Supertype, Type, type Characteristics } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, countCounters, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { canAttach } from '../attachments.ts';
import { chooseOne } from '../choices.ts';
import { attach, move, removeCounters } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';
import { loseGame, type Loss } from './losing.ts';

/** CR 704.3: repeats until there is nothing to do. Says whether there was anything. */
export function performStateBasedActions(game: Rules): boolean {
  let performed = false;
  while (game.unsettled && game.state.result === null) {
    game.unsettled = false;
    if (!checkOnce(game)) break;
    performed = true;
    game.unsettled = true;
  }
  return performed;
}

/** Everything is judged first, and then done as a single event. */
function checkOnce(game: Rules): boolean {
  const losses = findLosses(game);
  const ceased = game.state.strays.length > 0 && removeStrays(game);
  const commands: Command[] = [];
  let legends: GameObject[] | undefined;
  let worlds: GameObject[] | undefined;
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    const traits = game.traits(permanent);
    checkPermanent(game, permanent, traits, commands);
    if (traits.supertypes & Supertype.Legendary) (legends ??= []).push(permanent);
    if (traits.supertypes & Supertype.World) (worlds ??= []).push(permanent);
  }
  if (losses.length > 0 && losses.length >= game.apnap().length - 1) {
    loseGame(game, losses);
    return true;
  }
  const surplus = [...surplusLegends(game, legends ?? NONE), ...surplusWorlds(worlds ?? NONE)];
  for (const id of surplus) commands.push(move(game.object(id), Zone.Graveyard, 'legend rule'));
  const events = perform(game, withoutRepeats(commands));
  if (losses.length > 0) loseGame(game, losses);
  return events.length > 0 || losses.length > 0 || ceased;
}

function findLosses(game: Rules): readonly Loss[] {
  let losses: readonly Loss[] = NONE;
  const { players } = game.state;
  for (let index = 0; index < players.length; index++) {
    const { lost, conceded, life, drewFromEmptyLibrary, counters } = players[index]!;
    if (lost) continue;
    let reason: Loss['reason'] | undefined;
    if (conceded) reason = 'concession';
    // CR 704.5a to 704.5c.
    else if (life <= 0) reason = 'life';
    else if (drewFromEmptyLibrary) reason = 'library';
    else if (countCounters(counters, 'poison') >= game.ruleset.definition.poisonToLose)
      reason = 'poison';
    if (reason !== undefined) losses = [...losses, { player: index as PlayerId, reason }];
  }
  return losses;
}

/** CR 704.5d, 704.5e. */
function removeStrays(game: Rules): boolean {
  for (const id of game.state.strays) {
    const stray = game.find(id);
    if (stray === undefined) continue;
    removeObject(game, stray);
    game.observer?.see(game, { ...move(stray, Zone.Nowhere, 'cease'), before: stray });
  }
  game.state.strays = NONE;
  return true;
}

function checkPermanent(
  game: Rules,
  permanent: GameObject,
  traits: Characteristics,
  commands: Command[],
): void {
  const { id, counters, attachedTo } = permanent;
  if (traits.types & Type.Creature) {
    checkCreature(game, permanent, traits, commands);
  } else if (hasFlag(permanent, Flag.InCombat)) {
    // CR 506.4. This is no state-based action, but nothing can happen between it and them.
    game.edit(id, Aspect.Combat).flags &= ~Flag.InCombat;
  }
  // CR 704.5i.
  if (traits.types & Type.Planeswalker && countCounters(counters, 'loyalty') === 0) {
    commands.push(move(permanent, Zone.Graveyard, 'loyalty'));
  }
  // CR 704.5m, 704.5n, 704.5p.
  const isAura = (traits.types & Type.Enchantment) !== 0 && traits.subtypes.includes('Aura');
  if (attachedTo === NO_OBJECT ? isAura : !canAttach(game, permanent, attachedTo)) {
    commands.push(isAura ? move(permanent, Zone.Graveyard, 'aura') : attach(permanent, NO_OBJECT));
  }
  // CR 704.5q.
  if (counters.length > 1) {
    const pairs = Math.min(countCounters(counters, '+1/+1'), countCounters(counters, '-1/-1'));
    if (pairs > 0)
      commands.push(removeCounters(id, '+1/+1', pairs), removeCounters(id, '-1/-1', pairs));
  }
  // CR 800.4a, 800.4c.
  if (game.player(permanent.controller).lost) commands.push(move(permanent, Zone.Exile));
}

/** CR 704.5f to 704.5h. */
function checkCreature(
  game: Rules,
  creature: GameObject,
  { toughness, keywords }: Characteristics,
  commands: Command[],
): void {
  const deathtouched = hasFlag(creature, Flag.Deathtouched);
  if (toughness <= 0) {
    commands.push(move(creature, Zone.Graveyard, 'toughness'));
  } else if (
    (deathtouched || creature.damage >= toughness) &&
    !(keywords & Keyword.Indestructible)
  ) {
    commands.push(move(creature, Zone.Graveyard, 'destroy'));
  } else if (deathtouched) {
    game.edit(creature.id, Aspect.Nothing).flags &= ~Flag.Deathtouched;
  }
}

/** CR 704.5j: each player keeps one of each name, choosing in APNAP order. */
function surplusLegends(game: Rules, legends: readonly GameObject[]): readonly ObjectId[] {
  if (legends.length < 2) return NONE;
  const surplus: ObjectId[] = [];
  for (const player of game.apnap()) {
    const byName = new Map<string, ObjectId[]>();
    for (const legend of legends.filter(({ controller }) => controller === player)) {
      const { name } = game.traits(legend);
      byName.set(name, [...(byName.get(name) ?? []), legend.id]);
    }
    for (const ids of byName.values()) {
      if (ids.length < 2) continue;
      const kept = chooseOne(game, { player, reason: 'legend', source: ids[0]! }, ids);
      surplus.push(...ids.filter((id) => id !== kept));
    }
  }
  return surplus;
}

/** CR 704.5k: only the newest stays. */
function surplusWorlds(worlds: readonly GameObject[]): readonly ObjectId[] {
  return worlds.length < 2 ? NONE : worlds.slice(0, -1).map(({ id }) => id);
}

/** CR 704.3: a permanent that leaves for several reasons leaves once. */
function withoutRepeats(commands: Command[]): Command[] {
  if (commands.length < 2) return commands;
  const leaving = new Set<number>();
  return commands.filter(({ subject, to }) => {
    if (leaving.has(subject)) return false;
    if (to !== Zone.Nowhere) leaving.add(subject);
    return true;
  });
}
