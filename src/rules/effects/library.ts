/** Effects that work on a library. */
import type { Effect, EffectOf } from '../../model/definition/index.ts';
import { YOU, bound } from '../../model/definition/shorthand.ts';
import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import { SLOTS } from '../../model/ids.ts';
import { BOTTOM, Kind, makePlacement, type Command } from '../../state/command.ts';
import { type Frame, bind, copyFrame } from '../../state/frame.ts';
import { collect, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { isHidden, parseZone, Zone } from '../../state/zones.ts';
import { playerHas, rulesOnPlayer } from '../abilities/statics.ts';
import { chooseOrder, chooseSeries, chooseSome, confirm } from '../choices.ts';
import { conceal, knows, look, reveal, shuffle, takeInHand } from '../knowledge.ts';
import { draw, draws, move } from '../pipeline/commands.ts';
import { reportAction } from '../pipeline/perform.ts';
import { loadCount, statOf } from '../references/amounts.ts';
import { loadFilter } from '../references/filters.ts';
import { share } from '../references/qualities.ts';
import { loadPlayers } from '../references/selectors.ts';
import { topCards } from '../references/subjects.ts';
import { instructed } from '../replacement/instructions.ts';
import { isForbidden, replace } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour, Loaders } from './behaviour.ts';
import { act, loadEffects, runEffects } from './load.ts';
import { putInLibrary } from './moving.ts';
import { cardsToSearch, endSearches, isSearching } from './searches.ts';

type LibraryVerb = 'draw' | 'mill' | 'scry' | 'surveil' | 'search' | 'shuffle' | 'dig';

export const libraryEffects: Loaders<LibraryVerb> = {
  /** CR 121.2, 121.3. */
  draw(effect) {
    const players = loadPlayers(effect.player);
    const count = loadCount(effect.count);
    return {
      possible: (game, frame) => !players(game, frame).some((one) => isForbidden(game, draw(one))),
      run(game, frame) {
        const wanted = count(game, frame);
        const drawn: Entity[] = [];
        for (const player of players(game, frame)) {
          // One draw past the library's end has all the effect that any number would have, unless it is replaced.
          const spare = game.board.replaces & Kind.Draw ? SLOTS : 1;
          const most = game.zone(Zone.Library, player).length + spare;
          const times = Math.min(cardsToDraw(game, player, wanted), most);
          for (let time = 0; time < times; time++) {
            for (const card of act(game, frame, [draw(player)])) drawn.push(card);
          }
        }
        return drawn;
      },
    };
  },

  /** CR 701.17a, 701.17b. */
  mill(effect) {
    const players = loadPlayers(effect.player);
    const count = loadCount(effect.count);
    return {
      possible: (game, frame) =>
        players(game, frame).every((one) => {
          return game.zone(Zone.Library, one).length >= count(game, frame);
        }),
      commands: (game, frame) =>
        collect(players(game, frame), (player) =>
          cardsToMill(game, player, count(game, frame)),
        ).map((id) => move(game.object(id), Zone.Graveyard, 'mill')),
    };
  },

  /** CR 701.22a. */
  scry: (effect) =>
    loadSift(effect, (game, frame, cards) => {
      putInLibrary(game, frame, cards, BOTTOM);
    }),

  /** CR 701.25a. */
  surveil: (effect) =>
    loadSift(effect, (game, frame, cards) => {
      const moves = cards.map((id) => move(game.object(id), Zone.Graveyard, 'surveil'));
      act(game, frame, moves);
    }),

  search: loadSearch,

  shuffle(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        for (const player of players(game, frame)) {
          shuffle(game, player);
          endSearches(game, player);
        }
        return true;
      },
    };
  },

  dig: (effect) => (effect.verb === 'mill' ? loadMillingUntil(effect) : loadDig(effect)),
};

function cardsToMill(game: Rules, player: PlayerId, count: number): ObjectId[] {
  return topCards(game, player, instructed(game, 'mill', player, count));
}

/** CR 121.2a. */
export function cardsToDraw(game: Rules, player: PlayerId, count: number): number {
  if (count === 0 || !(game.board.replaces & Kind.Draws)) return count;
  const instruction = draws(player, count);
  return replace(game, instruction, NONE) ? instruction.amount : 0;
}

/** The player looks at the top cards, sends some away and puts the rest back in any order. */
function loadSift(
  effect: EffectOf<'scry' | 'surveil'>,
  sendAway: (game: Rules, frame: Frame, cards: ObjectId[]) => void,
): Behaviour {
  const players = loadPlayers(effect.player);
  const count = loadCount(effect.count);
  return {
    run(game, frame) {
      for (const player of players(game, frame)) {
        const wanted = instructed(game, effect.effect, player, count(game, frame));
        const cards = topCards(game, player, wanted);
        look(game, player, cards);
        const prompt = { player, reason: effect.effect, source: frame.source, effects: [effect] };
        const away = chooseSome(game, prompt, cards, 0, cards.length);
        const kept = cards.filter((id) => !away.includes(id));
        const order = chooseOrder(game, { ...prompt, reason: 'order' }, kept);
        if (cards.length > 1) conceal(game, cards, 1 << player);
        sendAway(game, frame, away);
        putInLibrary(game, frame, order, 0);
        if (wanted > 0) reportAction(game, effect.effect, player, player, cards.length);
      }
      return true;
    },
  };
}

/** CR 701.23. */
function loadSearch(effect: EffectOf<'search'>): Behaviour {
  const players = loadPlayers(effect.player);
  const matcher = loadFilter(effect.filter);
  const count = loadCount(effect.count);
  // CR 701.23b, 701.23d: only a search for a stated quality may fail on purpose.
  const mayFail = effect.upTo === true || effect.filter.length > 0;

  const owners = effect.of && loadPlayers(effect.of);
  const others = (effect.also ?? []).map(parseZone);
  const searchesLibrary = (game: Rules, frame: Frame, player: PlayerId): boolean => {
    if (effect.inLibrary === undefined) return true;
    const prompt = { player, reason: 'searchLibrary', source: frame.source, effects: [effect] };
    const searches = others.length === 0 || confirm(game, prompt);
    bind(frame, effect.inLibrary, Number(searches));
    return searches;
  };
  const search = (game: Rules, frame: Frame, player: PlayerId): ObjectId[] => {
    const owner = owners ? owners(game, frame)[0] : player;
    if (owner === undefined) return [];
    const inLibrary = maySearch(game, frame, player, owner) && searchesLibrary(game, frame, player);
    const isOwn = inLibrary && owner === player;
    const searcher = isOwn ? takeControlOfSearch(game, player) : player;
    const isFurther = isSearching(game, player, owner);
    const searched = inLibrary ? cardsToSearch(game, player, owner) : NONE;
    const cardsIn = (zone: Zone): readonly ObjectId[] =>
      zone === Zone.Library ? searched : game.zone(zone, owner);
    const zones = inLibrary ? [Zone.Library, ...others] : others;
    if (zones.includes(Zone.Hand)) look(game, player, game.zone(Zone.Hand, owner));
    const nameOf = (id: ObjectId): string => game.object(id).base.name;
    // A card whose place in the library is known is told from its twins.
    const placeOf = (id: ObjectId): number => {
      const card = game.object(id);
      return card.zone === Zone.Library && knows(player, card)
        ? -1 - game.zone(card.zone, owner).indexOf(id)
        : card.zone;
    };
    const isTwin = (one: ObjectId, other: ObjectId): boolean =>
      nameOf(one) === nameOf(other) && placeOf(one) === placeOf(other);
    // Sorted by name, with one option a name, so the options say nothing of the library's order.
    const matching = collect(zones, (zone) =>
      cardsIn(zone)
        .filter((id) => matcher.object(game, frame, game.object(id)))
        .sort(
          (first, second) =>
            compareNames(nameOf(first), nameOf(second)) ||
            placeOf(first) - placeOf(second) ||
            first - second,
        ),
    );
    const clashes = (one: ObjectId, other: ObjectId): boolean => {
      if (effect.differentNames) return nameOf(one) === nameOf(other);
      return (
        effect.sharing !== undefined &&
        !share(game.object(one).base, game.object(other).base, effect.sharing)
      );
    };
    const isOpen = (id: ObjectId, picked: readonly ObjectId[]): boolean =>
      !picked.some((one) => one === id || clashes(one, id));
    const offer = (picked: readonly ObjectId[]): ObjectId[] =>
      matching
        .filter((id) => isOpen(id, picked))
        .filter((id, index, rest) => index === 0 || !isTwin(id, rest[index - 1]!));
    const most = count(game, frame);
    const prompt = {
      player: searcher,
      reason: 'search',
      source: frame.source,
      effects: [effect],
      isPrivate: true,
    };
    // CR 701.23b: what lies in a public zone cannot be overlooked.
    const inSight = matching.filter((id) => !isHidden(game.object(id).zone)).length;
    // With "and/or", a player who searches a hidden zone may leave the public one out.
    const maySkip = effect.inLibrary !== undefined && zones.some(isHidden);
    const evident = effect.upTo || maySkip ? 0 : Math.min(inSight, most);
    const found = chooseSeries(game, prompt, mayFail ? evident : most, most, offer);
    // CR 701.23e: nobody else sees what is found, even if they knew where it lay.
    if (inLibrary) conceal(game, cardsIn(Zone.Library), (1 << player) | (1 << searcher));
    for (const id of found) takeInHand(game, game.object(id));
    look(game, player, found);
    if (searcher !== player) look(game, searcher, found);
    const areExiled = isOwn && exileFinds(game, player, found);
    if (isOwn && !isFurther) reportAction(game, 'search', player);
    return areExiled ? [] : found;
  };
  return {
    // CR 608.2d.
    possible: (game, frame) =>
      others.length > 0 ||
      players(game, frame).some((player) =>
        maySearch(game, frame, player, owners?.(game, frame)[0] ?? player),
      ),
    run: (game, frame) => collect(players(game, frame), (player) => search(game, frame, player)),
  };
}

/** CR 701.23f. */
function maySearch(game: Rules, { controller }: Frame, player: PlayerId, owner: PlayerId): boolean {
  if (playerHas(game, 'cantSearch', player)) return false;
  return (
    player !== controller || player !== owner || !playerHas(game, 'cantSearchByOwnEffects', player)
  );
}

function compareNames(first: string, second: string): number {
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

function loadDig(effect: EffectOf<'dig'>): Behaviour {
  const players = loadPlayers(effect.player);
  const matcher = loadFilter(effect.filter);
  const exiling = (card: GameObject, { source, link }: Frame): Command => {
    const command = move(card, Zone.Exile);
    if (!effect.linked) return command;
    const placement = (command.placement = makePlacement(command.player));
    [placement.exiledBy, placement.exileLink] = [source, link];
    return command;
  };
  const count = loadCount(effect.count);
  return {
    run(game, frame) {
      const taken: ObjectId[] = [];
      const found: ObjectId[] = [];
      for (const player of players(game, frame)) {
        let missing = count(game, frame);
        for (const id of topCards(game, player, Infinity)) {
          if (missing <= 0) break;
          const card = game.object(id);
          if (matcher.object(game, frame, card)) {
            found.push(id);
            missing -= effect.total ? statOf(game, card, effect.total) : 1;
          }
          taken.push(id);
          if (effect.verb === 'reveal') reveal(game, [id]);
          else act(game, frame, [exiling(card, frame)]);
        }
      }
      if (effect.found !== undefined) bind(frame, effect.found, found);
      return taken;
    },
  };
}

/** CR 723.2, 723.4: who makes the choices of a player's search of their own library. */
function takeControlOfSearch(game: Rules, player: PlayerId): PlayerId {
  const controller = rulesOnPlayer(game, 'controlledInSearch', player).at(-1)?.frame.controller;
  if (controller !== undefined) look(game, controller, game.zone(Zone.Hand, player));
  return controller ?? player;
}

const EXILE_TO_PLAY: Effect[] = [
  { effect: 'move', what: bound(0), to: 'exile', as: 1 },
  {
    effect: 'apply',
    statics: [{ static: 'permit', player: YOU, what: bound(1), verb: 'play', anyMana: 'color' }],
    until: 'forever',
  },
];

/** Says whether an effect took the cards, which the rest of the search then does nothing with. */
function exileFinds(game: Rules, player: PlayerId, found: readonly ObjectId[]): boolean {
  const taker = rulesOnPlayer(game, 'exilesFinds', player).at(-1);
  if (taker === undefined) return false;
  const frame = copyFrame(taker.frame);
  bind(frame, 0, found);
  runEffects(game, frame, loadEffects(EXILE_TO_PLAY));
  return true;
}

/** CR 701.17c: only the cards that reach the graveyard count. */
function loadMillingUntil(effect: EffectOf<'dig'>): Behaviour {
  const players = loadPlayers(effect.player);
  const matcher = loadFilter(effect.filter);
  const most = loadCount(effect.most ?? SLOTS);
  return {
    run(game, frame) {
      const [player] = players(game, frame);
      const milled: ObjectId[] = [];
      const found: ObjectId[] = [];
      // A card that goes back into the library is not milled again and again.
      for (
        let left = player === undefined ? 0 : game.zone(Zone.Library, player).length;
        left > 0;
        left--
      ) {
        if (found.length > 0 || milled.length >= most(game, frame)) break;
        const moves = cardsToMill(game, player!, 1).map((id) =>
          move(game.object(id), Zone.Graveyard, 'mill'),
        );
        act(game, frame, moves);
        for (const { subject, after } of moves) {
          if (after?.zone !== Zone.Graveyard) continue;
          milled.push(subject as ObjectId);
          if (matcher.object(game, frame, after)) found.push(subject as ObjectId);
        }
      }
      if (effect.found !== undefined) bind(frame, effect.found, found);
      return milled;
    },
  };
}
