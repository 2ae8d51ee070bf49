/** CR 704. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Supertype, Type, type Characteristics } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { copyFrame, noteMove } from '../../state/frame.ts';
import { distinct, grown, joined, NONE } from '../../state/lists.ts';
import { copyMemory, countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Player } from '../../state/players.ts';
import { Zone } from '../../state/zones.ts';
import { finalChapterOf } from '../abilities/ability-set.ts';
import { objectHas, playerHas } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { canAttach } from '../attachments.ts';
import { chooseOne } from '../choices.ts';
import { protectorOf } from '../combat/combat.ts';
import { followDaytime } from '../designations/daytime.ts';
import { preparerOf } from '../designations/marks.ts';
import { endBestowal } from '../faces.ts';
import { settleEffects } from '../layers/settle.ts';
import { attach, destruction, move, removeCounters, sacrifice } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import { idsOf } from '../references/subjects.ts';
import { unreplaced } from '../replacement/instructions.ts';
import type { Rules } from '../rules.ts';
import { loseGame, type Loss } from './losing.ts';

/** CR 704.3: repeats until there is nothing to do. Says whether there was anything. */
export function performStateBasedActions({ root: game }: Rules): boolean {
  const { indexes } = game;
  let performed = false;
  while (game.state.result === null) {
    const mayApply = indexes.unsettled;
    indexes.unsettled = false;
    // A module may watch anything, so it is asked whatever has changed.
    if ((mayApply && checkOnce(game)) || game.ruleset.extension?.settle(game))
      performed = indexes.unsettled = true;
    if (!indexes.unsettled) break;
  }
  return performed;
}

/** Everything is judged first, and then done as a single event. */
function checkOnce(game: Rules): boolean {
  if (game.indexes.board === null) settleEffects(game);
  if (game.board.watched !== 0 && followKeywords(game)) return true;
  let losses = findLosses(game);
  const ceased = game.state.strays.length > 0 && removeStrays(game);
  const commands: Command[] = [];
  const hasLeavers = game.apnap().length < game.state.players.length;
  let unique: readonly GameObject[] = NONE;
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    const traits = game.layers.traitsOf(permanent);
    if (!isUnremarkable(permanent, traits) || (hasLeavers && !game.isPlaying(permanent.controller)))
      checkPermanent(game, permanent, traits, commands);
    if (traits.supertypes & (Supertype.Legendary | Supertype.World))
      unique = grown(unique, permanent);
  }
  if (losses.length > 0) losses = unreplaced(game, losses);
  if (losses.length > 0 && losses.length >= game.apnap().length - 1) {
    loseGame(game, losses);
    return true;
  }
  if (unique.length > 1) {
    const surplus = joined(surplusLegends(game, unique), surplusWorlds(game, unique));
    for (const id of surplus) commands.push(move(game.object(id), Zone.Graveyard, 'legend rule'));
  }

  game.observer?.rule?.(game, { is: 'stateBasedActions', commands });
  const events = perform(game, withoutRepeats(commands));

  if (game.state.triggered.length > 0) followFallenAuras(game, events);
  if (losses.length > 0) loseGame(game, losses);
  return events.length > 0 || losses.length > 0 || ceased;
}

const WITH_OWN_ACTIONS = Type.Enchantment | Type.Planeswalker | Type.Battle;

/** A quick look, which rules out most permanents. */
function isUnremarkable(permanent: GameObject, { types, toughness }: Characteristics): boolean {
  const { flags, damage, counters, attachedTo } = permanent;
  if (types & WITH_OWN_ACTIONS || counters.length > 1 || attachedTo !== NO_OBJECT) return false;
  return !(types & Type.Creature) || (damage < toughness && !(flags & Flag.Deathtouched));
}

/** CR 704.5c. Where a ruleset lets counters win the game, all who lack them lose. */
function lossByCounters({ state, ruleset }: Rules, seat: number): Loss['reason'] | undefined {
  const reached = (player: Player, thresholds: typeof ruleset.losingCounters): string | undefined =>
    thresholds.find(([counter, count]) => countCounters(player.counters, counter) >= count)?.[0];
  const own = state.players[seat]!;
  const fatal = reached(own, ruleset.losingCounters);
  if (fatal !== undefined) return fatal === 'poison' ? fatal : 'rule';
  const winners = state.players.filter(
    (player) => !player.lost && reached(player, ruleset.winningCounters),
  );
  return winners.some((winner) => winner !== own) ? 'rule' : undefined;
}

function findLosses(game: Rules): readonly Loss[] {
  let losses: readonly Loss[] = NONE;
  const { winningCounters } = game.ruleset;
  const { lose } = game.ruleset.definition;
  const { players } = game.state;
  for (let index = 0; index < players.length; index++) {
    const { lost, life, drewFromEmptyLibrary, counters } = players[index]!;
    if (lost) continue;
    let reason: Loss['reason'] | undefined;
    // CR 704.5a to 704.5c.
    if (life <= 0 && lose.noLife) reason = 'life';
    else if (drewFromEmptyLibrary && lose.emptyLibrary) reason = 'library';
    else if (counters.length > 0 || winningCounters.length > 0)
      reason = lossByCounters(game, index);
    if (reason !== undefined && playerHas(game, 'cantLose', index as PlayerId)) {
      if (drewFromEmptyLibrary)
        game.editPlayer(index as PlayerId, Aspect.Other).drewFromEmptyLibrary = false;
    } else if (reason !== undefined) losses = [...losses, { player: index as PlayerId, reason }];
  }
  return losses;
}

/** CR 704.5d, 704.5e. */
function removeStrays(game: Rules): boolean {
  const strays = game.state.strays
    .map((id) => game.find(id))
    .filter((stray) => stray !== undefined);
  // CR 722.3c.
  const kept = strays.filter((stray) => preparerOf(game, stray) !== undefined);
  for (const stray of strays) {
    if (kept.includes(stray)) continue;
    removeObject(game, stray);
    if (game.isPlaying(stray.owner))
      game.observer?.see(game, { ...move(stray, Zone.Nowhere, 'cease'), before: stray });
  }
  game.state.strays = kept.length === 0 ? NONE : idsOf(kept);
  return kept.length < strays.length;
}

/** What some keywords do the moment that they can. Says whether anything changed. */
function followKeywords(game: Rules): boolean {
  if (game.board.watched & (Keyword.Daybound | Keyword.Nightbound) && followDaytime(game))
    return true;
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    const { controller } = permanent;
    const { keywords } = game.traits(permanent);
    // CR 702.179a.
    if (keywords & Keyword.StartYourEngines && game.player(controller).speed === 0) {
      game.editPlayer(controller, Aspect.Board).speed = 1;
      return true;
    }
  }
  return false;
}

/** Whether one of the permanent's abilities has triggered and has not yet left the stack. */
function isAwaited(game: Rules, id: ObjectId, label?: string): boolean {
  const { triggered, stacking } = game.state;
  const underWay = [
    ...triggered,
    ...stacking,
    ...game.stack.map((one) => game.object(one).announced),
  ];
  return underWay.some(
    (one) =>
      one?.frame.source === id &&
      one.ability?.ability === 'triggered' &&
      (label ?? one.ability.label) === one.ability.label,
  );
}

/** CR 704.5s, 704.5z. */
function checkEnchantment(
  game: Rules,
  permanent: GameObject,
  traits: Characteristics,
  commands: Command[],
): void {
  const { id, counters } = permanent;
  const last = finalChapterOf(traits);
  if (last > 0 && countCounters(counters, 'lore') >= last && !isAwaited(game, id, 'chapter'))
    commands.push(sacrifice(permanent));
  if (traits.subtypes.includes('Role') && hasNewerRole(game, permanent))
    commands.push(move(permanent, Zone.Graveyard, 'role'));
}

function hasNewerRole(game: Rules, { attachedTo, controller, timestamp }: GameObject): boolean {
  return game.battlefield.some((id) => {
    const other = game.object(id);
    const isRival =
      other.attachedTo === attachedTo &&
      other.controller === controller &&
      other.timestamp > timestamp;
    return isRival && game.traits(other).subtypes.includes('Role');
  });
}

/** CR 704.5v to 704.5y. */
function checkBattle(
  game: Rules,
  battle: GameObject,
  { subtypes }: Characteristics,
  commands: Command[],
): void {
  const isSiege = subtypes.includes('Siege');
  if (countCounters(battle.counters, 'defense') === 0 && !(isSiege && isAwaited(game, battle.id))) {
    commands.push(move(battle, Zone.Graveyard, 'defense'));
  }
  const eligible = game.apnap().filter((player) => (player !== battle.controller) === isSiege);
  if (eligible.length === 0 || eligible.includes(protectorOf(battle))) return;
  const protector = chooseOne(
    game,
    { player: battle.controller, reason: 'protector', source: battle.id },
    eligible,
  );
  const draft = game.edit(battle.id, Aspect.Board);
  draft.memory = Object.assign(copyMemory(draft.memory), { chosenType: String(protector) });
}

function checkPermanent(
  game: Rules,
  permanent: GameObject,
  traits: Characteristics,
  commands: Command[],
): void {
  const { id, counters, attachedTo } = permanent;
  if (traits.types & Type.Creature) checkCreature(game, permanent, traits, commands);
  // CR 704.5i.
  if (traits.types & Type.Planeswalker && countCounters(counters, 'loyalty') === 0) {
    commands.push(move(permanent, Zone.Graveyard, 'loyalty'));
  }
  if (traits.types & Type.Enchantment) checkEnchantment(game, permanent, traits, commands);
  if (traits.types & Type.Battle) checkBattle(game, permanent, traits, commands);
  // CR 704.5m, 704.5n, 704.5p.
  const isAura = (traits.types & Type.Enchantment) !== 0 && traits.subtypes.includes('Aura');
  if (attachedTo === NO_OBJECT ? isAura : !canAttach(game, permanent, attachedTo)) {
    if (hasFlag(permanent, Flag.Bestowed)) {
      // CR 702.103f. It is judged as a creature in the next round.
      endBestowal(game, permanent);
      game.indexes.unsettled = true;
    } else {
      commands.push(
        isAura ? move(permanent, Zone.Graveyard, 'aura') : attach(permanent, NO_OBJECT),
      );
    }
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
    commands.push(destruction(creature));
  } else if (deathtouched) {
    game.edit(creature.id, Aspect.Other).flags &= ~Flag.Deathtouched;
  }
}

/** CR 704.5j: each player keeps one of each name, choosing in APNAP order. */
function surplusLegends(game: Rules, permanents: readonly GameObject[]): readonly ObjectId[] {
  if (!hasNamesakes(game, permanents)) return NONE;
  const surplus: ObjectId[] = [];
  for (const player of game.apnap()) {
    const byName = new Map<string, ObjectId[]>();
    for (const permanent of permanents) {
      const { name, supertypes } = game.traits(permanent);
      if (
        permanent.controller === player &&
        supertypes & Supertype.Legendary &&
        !objectHas(game, 'noLegendRule', permanent)
      )
        byName.set(name, [...(byName.get(name) ?? []), permanent.id]);
    }
    for (const ids of byName.values()) {
      if (ids.length < 2) continue;
      const kept = chooseOne(game, { player, reason: 'legend', source: ids[0]! }, ids);
      surplus.push(...ids.filter((id) => id !== kept));
    }
  }
  return surplus;
}

function hasNamesakes(game: Rules, permanents: readonly GameObject[]): boolean {
  const names = permanents.map((permanent) => game.traits(permanent).name);
  return distinct(names).length < names.length;
}

/** CR 704.5k: only the newest stays. */
function surplusWorlds(game: Rules, permanents: readonly GameObject[]): readonly ObjectId[] {
  const worlds = permanents.filter((one) => game.traits(one).supertypes & Supertype.World);
  return worlds.length < 2 ? NONE : idsOf(worlds.slice(0, -1));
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

/** CR 400.7f: an Aura's ability that triggered on its host's leaving can find the Aura in the graveyard. */
function followFallenAuras(game: Rules, events: readonly Command[]): void {
  for (const { before, after } of events) {
    if (!before?.base.subtypes.includes('Aura') || after?.zone !== Zone.Graveyard) continue;
    game.state.triggered = game.state.triggered.map((waiting) => {
      const sawHostLeave = waiting.ability.events.some(
        ({ from, subject }) => from === 'battlefield' && subject?.select === 'attached',
      );
      if (waiting.frame.source !== before.id || !sawHostLeave) return waiting;
      const frame = copyFrame(waiting.frame);
      noteMove(frame, before.id, after.id);
      return { ...waiting, frame };
    });
  }
}
