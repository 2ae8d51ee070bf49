/** CR 103: starting the game. */
import { colorIdentity } from '../../model/definition/identity.ts';
import type {
  CardDefinition,
  EventPattern,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import { startOfLibrary } from '../../model/definition/outside.ts';
import { contains, walk } from '../../model/definition/walk.ts';
import { makeObjectId, slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { COLORS } from '../../model/words.ts';
import { makeMask, type Printing } from '../../state/characteristics.ts';
import {
  ASKS_MANA_ORIGIN,
  HEARS_OWN_DRAW,
  Kind,
  ORDERS_GRAVEYARDS,
  PAIRS,
  REPLACES_DRAWS,
  WORKS_OUTWARD,
} from '../../state/command.ts';
import { appended } from '../../state/lists.ts';
import { makeObject, type GameObject } from '../../state/objects.ts';
import { copyPlayer } from '../../state/players.ts';
import { makePrinting } from '../../state/printing.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { makeState, type GameState } from '../../state/state.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { setAside } from '../added-zones.ts';
import { LAST_ATTACKS } from '../designations/last-attacks.ts';
import { memoize } from '../memo.ts';
import { kindOf } from '../pipeline/patterns.ts';
import type { CompiledRuleset } from './ruleset.ts';

export interface LoadedCard {
  readonly printing: Printing;
  /** Its part of the state's masks of the same names. */
  readonly remembers: number;
  readonly graveyardHears: number;
  /** The effects that it leaves to modules. */
  readonly namedEffects: readonly string[];
}

export const loadCard = memoize((definition: CardDefinition): LoadedCard => {
  let remembers = 0;
  let graveyardHears = 0;
  const namedEffects: string[] = [];

  walk(definition, (node) => {
    if (node.effect === 'named') namedEffects.push(node.name as string);
    if (node.effect === 'pair') graveyardHears |= PAIRS;
    if (node.measure === 'history' || node.select === 'past')
      remembers |= kindOf(node.event as EventPattern);
    if (node.keyword === 'daybound' || node.effect === 'daytime')
      remembers |= Kind.Cast | Kind.Step;
    if (node.action === 'expend' || node.figure === 'spellsCast') remembers |= Kind.Cast;
    if (node.check === 'attackedLastTurn' || node.check === 'attackedLastCombat')
      remembers |= Kind.Attack | LAST_ATTACKS;
    if (node.thisCombat) remembers |= Kind.Step;
    if (node.action === 'activate with source' || node.action === 'activate with own source')
      remembers |= Kind.KeywordAction;
    if (node.exceptDrawStep) remembers |= Kind.Draw | Kind.Step;
    if (node.select === 'topOfGraveyard') graveyardHears |= ORDERS_GRAVEYARDS;
    if (node.label === 'miracle') graveyardHears |= HEARS_OWN_DRAW;
    if ('origin' in node) graveyardHears |= ASKS_MANA_ORIGIN;
    if (node.outward) graveyardHears |= WORKS_OUTWARD;
    if (
      node.ability === 'static' &&
      node.zone === 'graveyard' &&
      contains(node, ({ on }) => on === 'draw')
    )
      graveyardHears |= REPLACES_DRAWS;
    if ('nth' in node || ('on' in node && 'first' in node))
      remembers |= kindOf(node as unknown as EventPattern);
    if (
      node.ability === 'triggered' &&
      ['graveyard', 'exile', 'command'].includes(node.zone as string)
    ) {
      for (const event of (node as unknown as TriggeredAbility).events)
        graveyardHears |= kindOf(event);
    }
  });
  return {
    printing: makePrinting(definition.faces, definition.layout),
    remembers,
    graveyardHears,
    namedEffects,
  };
});

/** Gives a card its slot for the whole game. The caller lists it in its zone. */
export function addCard(state: GameState, card: LoadedCard, owner: PlayerId, zone: Zone): ObjectId {
  const id = makeObjectId(++state.clock, state.objects.length);
  state.objects.push(makeObject(id, card.printing, owner, zone, state.clock));
  state.firstFreeSlot = state.objects.length;
  state.remembers |= card.remembers;
  state.graveyardHears |= card.graveyardHears;
  return id;
}

/** A deck's cards as a game begins, which games share since objects never change. */
interface Library extends Pick<GameState, 'remembers' | 'graveyardHears'> {
  readonly deck: readonly CardDefinition[];
  readonly firstSlot: number;
  readonly commanders: number;
  readonly objects: readonly (GameObject | null)[];
  readonly ids: readonly ObjectId[];
}

/** By the seat. */
const librariesOf = memoize<readonly CardDefinition[], (Library | undefined)[]>(() => []);

function addLibrary(
  state: GameState,
  deck: readonly CardDefinition[],
  commanders: number,
  owner: PlayerId,
): readonly ObjectId[] {
  const libraries = librariesOf(deck);
  const firstSlot = state.objects.length;
  const known = libraries[owner];
  if (
    known?.firstSlot === firstSlot &&
    known.commanders === commanders &&
    areSame(known.deck, deck)
  ) {
    state.objects.push(...known.objects);
    state.clock = state.firstFreeSlot = state.objects.length;
    state.remembers |= known.remembers;
    state.graveyardHears |= known.graveyardHears;
    return known.ids;
  }
  const cards = deck.slice(startOfLibrary(deck, commanders)).map(loadCard);
  const ids = cards.map((card) => addCard(state, card, owner, Zone.Library));
  libraries[owner] = {
    deck: deck.slice(),
    firstSlot,
    commanders,
    objects: state.objects.slice(firstSlot),
    ids,
    remembers: cards.reduce((mask, card) => mask | card.remembers, 0),
    graveyardHears: cards.reduce((mask, card) => mask | card.graveyardHears, 0),
  };
  return ids;
}

function areSame(one: readonly CardDefinition[], other: readonly CardDefinition[]): boolean {
  return one.length === other.length && one.every((card, index) => card === other[index]);
}

const identityOf = memoize((card: CardDefinition) => makeMask(COLORS, colorIdentity(card)));

function addToCommandZone(state: GameState, card: CardDefinition, owner: PlayerId): ObjectId {
  const id = addCard(state, loadCard(card), owner, Zone.Command);
  const index = zoneIndex(Zone.Command, owner);
  state.zones[index] = appended(state.zones[index]!, id);
  return id;
}

/** CR 903.6, 702.124c. */
function addCommander(state: GameState, card: CardDefinition, owner: PlayerId): void {
  const id = addToCommandZone(state, card, owner);
  makeCommander(state, id, card, owner);
}

/** CR 903.3. */
export function makeCommander(
  state: GameState,
  id: ObjectId,
  card: CardDefinition,
  owner: PlayerId,
): void {
  const player = copyPlayer(state.players[owner]!);
  player[player.commander < 0 ? 'commander' : 'partner'] = slotOf(id);
  player.identity |= identityOf(card);
  state.players[owner] = player;
}

/** A game whose first segment draws the opening hands. A deck that has a commander begins with it. */
export function setUp(
  ruleset: CompiledRuleset,
  decks: readonly (readonly CardDefinition[])[],
  seed: number,
  first: PlayerId,
): GameState {
  const state = makeState(decks.length, ruleset.definition.startingLife, seedRandom(seed));
  decks.forEach((deck, seat) => {
    const owner = seat as PlayerId;
    const hasCommander = ruleset.definition.deck.commander;
    if (hasCommander) addCommander(state, deck[0]!, owner);
    const cards = addLibrary(state, deck, hasCommander ? 1 : 0, owner);
    for (const card of deck.slice(Number(hasCommander), deck.length - cards.length)) {
      if (card.startsIn === 'command') addCommander(state, card, owner);
      if (card.startsIn !== 'sideboard') continue;
      const slot = slotOf(addToCommandZone(state, card, owner));
      state.objects[slot] = setAside(state.objects[slot]!);
    }
    // CR 103.3. Each deck has its own stream, so its order does not depend on the other decks.
    const random = new Random(seedRandom(seed, 1 + seat));
    state.zones[zoneIndex(Zone.Library, owner)] = random.shuffled(cards);
  });

  state.active = state.rotation = state.priority = first;
  return state;
}
