/** Builds what one player may know of a game. */
import type { Handle } from '../model/decisions.ts';
import { serialOf, slotOf, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { ObjectView, PlayerView, View, ZoneView } from '../model/view.ts';
import { cardsInAddedZone, isInCommandZone } from '../rules/added-zones.ts';
import { knows } from '../rules/knowledge.ts';
import { isUndecided } from '../rules/mana/pool.ts';
import { symbolsOf } from '../rules/mana/production.ts';
import type { Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import type { Characteristics } from '../state/characteristics.ts';
import { bitsOf, NONE } from '../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../state/objects.ts';
import type { Mana } from '../state/players.ts';
import { Zone } from '../state/zones.ts';
import { knownHand, viewEntity } from './describe.ts';
import { isNewlyControlled, viewCounters, viewObject } from './object-view.ts';

export function stepOf(game: Rules): string {
  return game.state.turn === 0 ? 'mulligan' : game.step.name;
}

export function makeView(game: Rules, viewer: PlayerId, question: Question | undefined): View {
  return new Viewer(game, viewer).view(question);
}

interface Seen {
  readonly object: GameObject;
  readonly traits: Characteristics;
  readonly isSick: boolean;
  readonly place: number;
  readonly view: ObjectView;
}

const OWN_HANDLE = -1;

/** Each pass through the layers makes new records, which mostly say what the old ones did. */
function looksAlike(one: Characteristics, other: Characteristics): boolean {
  if (one === other) return true;
  return (
    one.power === other.power &&
    one.toughness === other.toughness &&
    one.keywords === other.keywords &&
    one.text === other.text &&
    one.types === other.types &&
    one.subtypes === other.subtypes &&
    one.allCreatureTypes === other.allCreatureTypes &&
    one.supertypes === other.supertypes &&
    one.colors === other.colors &&
    one.name === other.name &&
    one.cost === other.cost &&
    one.manaValue === other.manaValue &&
    one.copiable === other.copiable &&
    one.link === other.link
  );
}

/** Records never change, so an object with the same records as last time looks the same. */
export class Viewer {
  protected game: Rules;
  private readonly viewer: PlayerId;
  /** By slot. */
  private readonly seen: (Seen | undefined)[];
  /** By slot: a record off the battlefield that looks as printed, and so as it did last time. */
  private readonly settled: (GameObject | undefined)[];
  private readonly views: (ObjectView | undefined)[];
  /** The slot of each handle that has been shown. */
  private readonly slots = new Map<Handle, number>();
  /** By player. */
  private readonly libraries: { ids: readonly ObjectId[]; depths: readonly number[] }[] = [];

  constructor(game: Rules, viewer: PlayerId) {
    this.game = game;
    this.viewer = viewer;
    const { length } = game.state.objects;
    this.seen = new Array<Seen | undefined>(length);
    this.settled = new Array<GameObject | undefined>(length);
    this.views = new Array<ObjectView | undefined>(length);
  }

  /** Moves on to a later position of the same game. */
  follow(game: Rules): this {
    this.game = game;
    return this;
  }

  /** A module that asks for a view gets no notes, which would call it again. */
  view(question: Question | undefined, withNotes = true): View {
    const { game, viewer } = this;
    const { state } = game;
    const { addedZones, extension } = game.ruleset;
    const command = game.zone(Zone.Command);
    return {
      viewer,
      turn: state.turn,
      step: stepOf(game),
      active: state.active,
      players: state.players.map((_, player) => this.player(player as PlayerId)),
      battlefield: this.all(game.battlefield),
      phasedOut:
        state.phasedOut.length === 0
          ? []
          : this.all(state.phasedOut.map(({ object }) => object).filter((id) => game.find(id))),
      daytime: state.daytime === 'neither' ? null : state.daytime,
      stack: this.all(game.stack),
      exile: this.all(game.zone(Zone.Exile)),
      command: this.all(
        command.length === 0 ? command : command.filter((id) => isInCommandZone(game.object(id))),
      ),
      zones: addedZones.length === 0 ? NONE : addedZones.flatMap((name) => this.addedZones(name)),
      notes: extension !== null && withNotes ? extension.notes(game, viewer) : NONE,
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

  /** The object behind a handle of the latest view. */
  objectOf(handle: Handle): GameObject | undefined {
    const slot = this.slots.get(handle);
    const seen = slot === undefined ? undefined : this.seen[slot];
    return seen?.view.id === handle && this.game.state.objects[slot!] === seen.object
      ? seen.object
      : undefined;
  }

  /** How the latest view shows an object, if it does. */
  shown(object: GameObject): ObjectView | undefined {
    const seen = this.seen[slotOf(object.id)];
    return seen?.object === object ? seen.view : undefined;
  }

  private jumbled(library: readonly ObjectId[]): PlayerView['jumbled'] {
    const { game, viewer } = this;
    const known = game.state.jumbles.filter(
      ({ cards, knownBy }) => knownBy & (1 << viewer) && library.includes(cards[0]!),
    );
    return known.map(({ cards }) => ({
      depth: library.length - 1 - library.findLastIndex((id) => cards.includes(id)),
      names: cards.map((id) => game.object(id).base.name).sort(),
    }));
  }

  private addedZones(name: string): ZoneView[] {
    const { game, viewer } = this;
    const { shared, ordered } = game.ruleset.definition.zones[name]!;
    const owners = shared ? [undefined] : game.state.players.map((_, seat) => seat as PlayerId);
    return owners.map((owner) => {
      const all = cardsInAddedZone(game, name, owner);
      const cards = all.filter((card) => knows(viewer, card)).map((card) => this.object(card));
      if (!ordered)
        cards.sort(
          (one, other) =>
            Number(one.name > other.name) - Number(one.name < other.name) || one.id - other.id,
        );
      return { name, player: owner ?? null, size: all.length, cards };
    });
  }

  protected all(ids: readonly ObjectId[]): ObjectView[] {
    const { objects } = this.game.state;
    const areAsPrinted = this.game.layers.offBattlefield.length === 0;
    const views = new Array<ObjectView>(ids.length);
    for (let index = 0; index < ids.length; index++) {
      const slot = slotOf(ids[index]!);
      const object = objects[slot]!;
      views[index] =
        areAsPrinted && this.settled[slot] === object ? this.views[slot]! : this.object(object);
    }
    return views;
  }

  /** A card in a library or in another player's hand takes its handle from its `place` there. */
  private object(object: GameObject, place = OWN_HANDLE): ObjectView {
    const { game } = this;
    const traits = game.traits(object);
    const slot = slotOf(object.id);
    const last = this.seen[slot];
    const isSame =
      last?.object === object &&
      last.place === place &&
      looksAlike(last.traits, traits) &&
      !hasFlag(object, Flag.Attacking | Flag.Blocking);
    const isSick = isNewlyControlled(game, object);
    if (isSame && last.isSick === isSick) return last.view;
    const view = viewObject(game, this.viewer, object);
    this.slots.set(view.id, slot);
    this.seen[slot] = { object, traits, isSick, place, view };
    const isSettled =
      object.zone !== Zone.Battlefield &&
      traits === object.base &&
      !traits.text.defining &&
      place === OWN_HANDLE;
    this.settled[slot] = isSettled ? object : undefined;
    this.views[slot] = view;
    return view;
  }

  /** A library's list is replaced whenever anyone learns or forgets one of its cards. */
  private knownDepths(player: PlayerId, ids: readonly ObjectId[]): readonly number[] {
    const last = this.libraries[player];
    if (last?.ids === ids) return last.depths;
    const depths: number[] = [];
    const bit = 1 << this.viewer;
    for (let depth = 0; depth < ids.length; depth++) {
      const card = this.game.object(ids[ids.length - 1 - depth]!);
      if (card.knownBy & bit && !hasFlag(card, Flag.Found)) depths.push(depth);
    }
    this.libraries[player] = { ids, depths };
    return depths;
  }

  protected library(player: PlayerId, ids: readonly ObjectId[]): PlayerView['library'] {
    return this.knownDepths(player, ids).map((depth) => {
      return { depth, card: this.object(this.game.object(ids.at(-1 - depth)!), depth) };
    });
  }

  private player(player: PlayerId): PlayerView {
    const { game, viewer } = this;
    const { life, counters, pool, landsPlayed, mulligans, lost, marks, speed, room } =
      game.player(player);
    const ids = game.zone(Zone.Library, player);
    const hand = game.zone(Zone.Hand, player);
    return {
      life,
      counters: viewCounters(counters),
      mana: pool.length === 0 ? '' : decidedSymbols(pool),
      undecidedMana: pool.length === 0 ? NONE : pool.filter(isUndecided).map(possibleTypes),
      marks: marks.length === 0 ? marks : marks.filter((mark) => !mark.startsWith('#')),
      speed,
      room: game.state.dungeon?.rooms[room]?.name ?? null,
      landsPlayed,
      mulligans,
      lost,
      handSize: hand.length,
      hand:
        player === viewer
          ? this.all(hand)
          : knownHand(game, viewer, player).map((card, place) => this.object(card, place)),
      librarySize: ids.length,
      jumbled: game.state.jumbles.length === 0 ? NONE : this.jumbled(ids),
      library: this.library(player, ids),
      graveyard: this.all(game.zone(Zone.Graveyard, player)),
    };
  }
}

function possibleTypes({ type }: Mana): string {
  return bitsOf(type)
    .map((one) => symbolsOf([one]))
    .join(' or ');
}

function decidedSymbols(pool: readonly Mana[]): string {
  const decided = pool.filter((mana) => !isUndecided(mana));
  const unlisted = decided.map(({ type, more }) => (more ? symbolsOf([type]).repeat(more) : ''));
  return symbolsOf(decided.map(({ type }) => type)) + unlisted.join('');
}
