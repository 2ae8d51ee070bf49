/** Builds what one player may know of a game. */
import { NO_OBJECT, serialOf, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { ObjectView, PlayerView, View } from '../model/view.ts';
import { CARD_TYPES, COLORS, FLAG_KEYWORDS, SUPERTYPES } from '../model/words.ts';
import { defenderOf } from '../rules/combat/combat.ts';
import { knows } from '../rules/knowledge.ts';
import { symbolsOf } from '../rules/mana/production.ts';
import type { Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { targetsOf } from '../rules/stack/targets.ts';
import { Type, wordsOf } from '../state/characteristics.ts';
import { Flag, hasFlag, type CounterPile, type GameObject } from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import { handleOf, knownHand, viewEntity } from './describe.ts';

export function makeView(game: Rules, viewer: PlayerId, question: Question | undefined): View {
  const { state } = game;
  const zone = (which: Zone): ObjectView[] => viewAll(game, viewer, game.zone(which));
  return {
    viewer,
    turn: state.turn,
    step: state.turn === 0 ? 'mulligan' : game.step.name,
    active: state.active,
    players: state.players.map((_, player) => viewPlayer(game, viewer, player as PlayerId)),
    battlefield: zone(Zone.Battlefield),
    stack: zone(Zone.Stack),
    exile: zone(Zone.Exile),
    command: zone(Zone.Command),
    declared: state.declared
      .filter(({ creature }) => game.find(creature)?.controller === viewer)
      .map(({ creature, against }) => ({
        creature: serialOf(creature),
        against: viewEntity(against),
      })),
    pending: question === undefined ? null : { player: question.player, kind: question.kind },
    result: state.result && { ...state.result },
  };
}

function viewAll(game: Rules, viewer: PlayerId, ids: readonly ObjectId[]): ObjectView[] {
  return ids.map((id) => viewObject(game, viewer, game.object(id)));
}

function viewPlayer(game: Rules, viewer: PlayerId, player: PlayerId): PlayerView {
  const { life, counters, pool, landsPlayed, mulligans, lost } = game.player(player);
  const ids = game.zone(Zone.Library, player);
  const library: PlayerView['library'] = [];
  for (let depth = 0; depth < ids.length; depth++) {
    const card = game.object(ids[ids.length - 1 - depth]!);
    if (knows(viewer, card)) library.push({ depth, card: viewObject(game, viewer, card) });
  }
  return {
    life,
    counters: viewCounters(counters),
    mana: symbolsOf(pool.map(({ type }) => type)),
    landsPlayed,
    mulligans,
    lost,
    handSize: game.zone(Zone.Hand, player).length,
    hand: knownHand(game, viewer, player).map((card) => viewObject(game, viewer, card)),
    librarySize: ids.length,
    library,
    graveyard: viewAll(game, viewer, game.zone(Zone.Graveyard, player)),
  };
}

function viewCounters(piles: readonly CounterPile[]): Record<string, number> {
  const counters: Record<string, number> = {};
  for (const { counter, count } of piles) counters[counter] = count;
  return counters;
}

/** The words of a mask, worked out once for each mask that occurs. */
function wordLists<Word>(all: readonly Word[]): (mask: number) => readonly Word[] {
  const lists = new Map<number, readonly Word[]>();
  return (mask) => {
    let list = lists.get(mask);
    if (list === undefined) lists.set(mask, (list = wordsOf(all, mask)));
    return list;
  };
}

const colorsOf = wordLists(COLORS);
const supertypesOf = wordLists(SUPERTYPES);
const typesOf = wordLists(CARD_TYPES);
const keywordsOf = wordLists(FLAG_KEYWORDS);

function kindOf(object: GameObject): ObjectView['kind'] {
  if (!hasFlag(object, Flag.NotCard)) return 'card';
  if (hasFlag(object, Flag.Token)) return 'token';
  if (hasFlag(object, Flag.Ability)) return 'ability';
  return hasFlag(object, Flag.Copy) ? 'copy' : 'emblem';
}

export function viewObject(game: Rules, viewer: PlayerId, object: GameObject): ObjectView {
  const traits = game.traits(object);
  const isCreature = (traits.types & Type.Creature) !== 0;
  const { memory, announced, attachedTo } = object;
  const isNew = object.controlledSince > game.player(object.controller).turnBegan;
  const hasChosen = memory.chosenColor !== 0 || memory.chosenType !== '';
  return {
    id: handleOf(game, viewer, object),
    name: traits.name,
    kind: kindOf(object),
    owner: object.owner,
    controller: object.controller,
    manaCost: traits.cost?.text ?? '',
    manaValue: traits.manaValue,
    colors: colorsOf(traits.colors),
    supertypes: supertypesOf(traits.supertypes),
    types: typesOf(traits.types),
    subtypes: traits.subtypes,
    allCreatureTypes: traits.allCreatureTypes,
    power: isCreature ? traits.power : 0,
    toughness: isCreature ? traits.toughness : 0,
    keywords: keywordsOf(traits.keywords),
    abilities: announced?.ability ? [announced.ability] : traits.text.abilities,
    tapped: hasFlag(object, Flag.Tapped),
    sick: object.zone === Zone.Battlefield && isNew,
    transformed: hasFlag(object, Flag.Transformed),
    damage: object.damage,
    counters: viewCounters(object.counters),
    attachedTo: attachedTo === NO_OBJECT ? null : viewEntity(attachedTo),
    attacking: hasFlag(object, Flag.Attacking) ? viewAttack(game, object) : null,
    blocking: hasFlag(object, Flag.Blocking) ? blockedBy(game, object) : null,
    chosen: hasChosen
      ? { color: colorsOf(memory.chosenColor)[0] ?? null, creatureType: memory.chosenType || null }
      : null,
    announced: announced && {
      source: serialOf(announced.frame.source),
      targets: targetsOf(object).map(viewEntity),
      modes: announced.frame.modes.map((mode) => mode + 1),
      x: announced.frame.x,
    },
  };
}

function viewAttack(game: Rules, attacker: GameObject): ObjectView['attacking'] {
  const attack = game.state.attacks.findLast(({ creature }) => creature === attacker.id)!;
  const defender = defenderOf(game, attack);
  const blocked = hasFlag(attacker, Flag.Blocked);
  return { defender: defender === null ? null : viewEntity(defender), blocked };
}

function blockedBy(game: Rules, blocker: GameObject): number {
  const block = game.state.blocks.find(({ creature }) => creature === blocker.id)!;
  return serialOf(block.against as ObjectId);
}
