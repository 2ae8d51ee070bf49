/** Turns selectors into closures. */
import type { Selector } from '../../model/definition/index.ts';
import {
  isPlayer,
  NO_OBJECT,
  NO_PLAYER,
  serialOf,
  type Entity,
  type ObjectId,
  type PlayerId,
} from '../../model/ids.ts';
import { boundEntities, follow, type Frame } from '../../state/frame.ts';
import { collect, distinct, grown, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { notedBy } from '../designations/notes.ts';
import { partnersOf } from '../designations/pairs.ts';
import { loadPattern } from '../pipeline/patterns.ts';
import type { Rules } from '../rules.ts';
import { programOf } from '../stack/program.ts';
import { remainingTargets, targetsIn, targetsSoFar } from '../stack/targets.ts';
import { loadCount, loadInspected } from './amounts.ts';
import { loadChoice, type Choice, type Purpose } from './choice.ts';
import { Domain } from './domain.ts';
import { loadFilter, matches, type Matcher } from './filters.ts';
import { inspect, playersAmong, topCards } from './subjects.ts';

export type Select = (game: Rules, frame: Frame) => readonly Entity[];

/** Lists what a selector yields, or tests one thing without listing. */
export interface Selection extends Matcher {
  readonly select: Select;
  /** For a choice: what can be picked, and how many must be. */
  readonly choice: Choice | null;
}

export function loadSelector(selector: Selector, purpose?: Purpose): Selection {
  switch (selector.select) {
    case 'self':
      return {
        select: (_, frame) => [frame.source],
        object: (_, frame, { id }) => id === frame.source || id === follow(frame, frame.source),
        player: () => false,
        choice: null,
      };
    case 'you':
      return {
        select: (_, frame) => [frame.controller],
        object: () => false,
        player: (_, frame, player) => player === frame.controller,
        choice: null,
      };
    case 'all': {
      const domain = new Domain(selector.filter);
      const { matcher } = domain;
      return {
        select: (game, frame) => domain.list(game, frame),
        object: matcher.object,
        player: matcher.player,
        choice: null,
      };
    }
    case 'among': {
      const group = loadSelector(selector.of, purpose);
      const matcher = loadFilter(selector.filter);
      return {
        select: (game, frame) =>
          group.select(game, frame).filter((entity) => matches(game, frame, matcher, entity)),
        object: (game, frame, object) =>
          group.object(game, frame, object) && matcher.object(game, frame, object),
        player: (game, frame, player) =>
          group.player(game, frame, player) && matcher.player(game, frame, player),
        choice: null,
      };
    }
    case 'union': {
      const parts = selector.of.map((part) => loadSelector(part, purpose));
      return {
        select(game, frame) {
          const found = distinct(collect(parts, (part) => part.select(game, frame)));
          if (found.length < 2 || !found.every(isPlayer)) return found;
          // CR 101.4, 121.2c: players act in turn order, however the text lists them.
          return game.apnap().filter((player) => found.includes(player));
        },
        object: (game, frame, object) => parts.some((part) => part.object(game, frame, object)),
        player: (game, frame, player) => parts.some((part) => part.player(game, frame, player)),
        choice: null,
      };
    }
    case 'bound': {
      const { ref } = selector;
      return listed((_, frame) => boundEntities(frame, ref));
    }
    case 'candidate':
      return listed(({ context: { candidate, candidatePlayer } }) => {
        if (candidate !== null) return [candidate.id];
        return candidatePlayer === NO_PLAYER ? NONE : [candidatePlayer];
      });
    case 'activePlayer':
      return listed((game) => [game.state.active]);
    case 'neighbor':
      return listed((game, { controller }) => {
        const seats = game.state.players.map((_, seat) => seat as PlayerId);
        const others = playersAmong(game, [
          ...seats.slice(controller + 1),
          ...seats.slice(0, controller),
        ]);
        return selector.side === 'left' ? others.slice(0, 1) : others.slice(-1);
      });
    case 'paired':
      return listed((game, frame) => partnersOf(game.recall(frame.source)));
    case 'noted':
      return listed((game, frame) => notedBy(game.recall(frame.source), selector.word));
    case 'latest': {
      const { select } = loadSelector(selector.of);
      return listed((game, frame) =>
        select(game, frame)
          .toSorted((one, other) => serialOf(one as ObjectId) - serialOf(other as ObjectId))
          .slice(-1),
      );
    }
    case 'past': {
      const { matches: fits } = loadPattern(selector.event);
      return listed((game, frame) =>
        distinct(
          game.state.history
            .filter((event) => fits(game, frame, event))
            .map(({ subject }) => subject),
        ),
      );
    }
    case 'chosenPlayer':
      return listed((_, { chosenType }) =>
        chosenType === '' ? NONE : [Number(chosenType) as PlayerId],
      );
    case 'giver':
      return listed((_, frame) => [(selector.id as ObjectId | undefined) ?? frame.source]);
    case 'paidWith':
      return listed((game, frame) => game.recall(frame.source)?.memory.cast?.taken ?? NONE);
    case 'targets':
      if (selector.remaining) return fromEach(selector.of, remainingTargets);
      return selector.of.select === 'self'
        ? listed(ownTargets)
        : fromEach(selector.of, targetsSoFar);
    case 'source':
      return fromEach(selector.of, (_, { announced }) =>
        announced ? [announced.frame.source] : NONE,
      );
    case 'attacked':
      return fromEach(selector.of, (game, { id }) => {
        const attack = game.state.attacks.findLast(({ creature }) => creature === id);
        return attack === undefined ? NONE : [attack.against];
      });
    case 'attached':
      return listed((game, frame) => {
        const host = game.recall(frame.source)?.attachedTo ?? NO_OBJECT;
        return host === NO_OBJECT ? NONE : [host];
      });
    case 'controller':
      return playersBehind(selector.of, (game, object) => game.controllerOf(object));
    case 'owner':
      return playersBehind(selector.of, (_, object) => object.owner);
    case 'defending': {
      const attackers = loadSelector(selector.of).select;
      return listed((game, frame) => {
        const { defendingPlayer } = game.context;
        if (defendingPlayer !== NO_PLAYER) return [defendingPlayer];
        const { attacks } = game.state;
        const own = attackers(game, frame).flatMap(
          (id) => attacks.find(({ creature }) => creature === id)?.defendingPlayer ?? [],
        );
        if (own.length > 0 || selector.of.select !== 'self') return own;
        // CR 506.2, 508.5: for an ability of what does not attack, it is whoever is being attacked.
        return game.step.isCombat
          ? game.apnap().filter((player) => player !== game.state.active)
          : NONE;
      });
    }
    case 'top': {
      const players = loadPlayers(selector.of);
      const count = loadCount(selector.count);
      return listed((game, frame) =>
        collect(players(game, frame), (player) => topCards(game, player, count(game, frame))),
      );
    }
    case 'topOfGraveyard': {
      const players = loadPlayers(selector.of);
      const matcher = loadFilter(selector.filter);
      const topOf = (game: Rules, frame: Frame, player: PlayerId): ObjectId[] =>
        game
          .zone(Zone.Graveyard, player)
          .filter((id) => matcher.object(game, frame, game.object(id)))
          .slice(...(selector.bottom ? [0, selector.count] : [-selector.count]));
      return listed((game, frame) =>
        collect(players(game, frame), (player) => topOf(game, frame, player)),
      );
    }
    case 'choice':
      return loadChoice(selector, purpose);
  }
}

/** The players that a selector yields and who are still in the game. */
export function loadPlayers(selector: Selector): (game: Rules, frame: Frame) => PlayerId[] {
  if (selector.select === 'you') {
    return (game, { controller }) => (game.player(controller).lost ? [] : [controller]);
  }
  const { select } = loadSelector(selector);
  return (game, frame) => playersAmong(game, select(game, frame));
}

export function listed(select: Select, choice: Selection['choice'] = null): Selection {
  return {
    select,
    object(game, frame, { id }) {
      for (const entity of select(game, frame))
        if (entity === id || (!isPlayer(entity) && follow(frame, entity) === id)) return true;
      return false;
    },
    player: (game, frame, player) => select(game, frame).includes(player),
    choice,
  };
}

function fromEach(
  of: Selector,
  related: (game: Rules, object: GameObject) => readonly Entity[],
): Selection {
  const objects = loadInspected(of);
  return listed((game, frame) => collect(objects(game, frame), (object) => related(game, object)));
}

/** A player stands for themself, as in "that player or that permanent's controller". */
function playersBehind(
  of: Selector,
  playerOf: (game: Rules, object: GameObject) => PlayerId,
): Selection {
  const { select } = loadSelector(of);
  return listed((game, frame) => {
    let players: readonly PlayerId[] = NONE;
    for (const entity of select(game, frame)) {
      const object = isPlayer(entity) ? undefined : inspect(game, frame, entity);
      if (isPlayer(entity)) players = grown(players, entity);
      else if (object !== undefined) players = grown(players, playerOf(game, object));
    }
    return distinct(players);
  });
}

/** While a spell's cost is judged or paid, its targets are only in the frame (CR 601.2c, 601.2f). */
function ownTargets(game: Rules, frame: Frame): readonly Entity[] {
  const source = game.recall(frame.source);
  if (source === undefined) return NONE;
  const isAnnounced = source.announced !== null || game.context.proposedFrame !== null;
  return isAnnounced ? targetsSoFar(game, source) : targetsIn(frame, programOf(source));
}
